package dev.colonnade.internal.event;

import dev.colonnade.spi.DataType;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** The event queues of one world. */
public final class Events {
  private final String worldName;
  private final Map<Class<?>, EventQueue> byType = new HashMap<>();
  private final EventQueue[] queues;

  public Events(String worldName, List<DataType<?>> types) {
    this.worldName = worldName;
    queues = types.stream().map(EventQueue::new).toArray(EventQueue[]::new);
    for (EventQueue queue : queues) {
      byType.put(queue.type().type(), queue);
    }
  }

  /** In the order of the world's definition. */
  public List<EventQueue> all() {
    return List.of(queues);
  }

  public EventQueue of(Class<?> type) {
    EventQueue queue = byType.get(type);
    if (queue == null) {
      throw new IllegalArgumentException(
          type.getName()
              + " is not an event of "
              + worldName
              + ". Annotate the record with @Event and, if no system names it, list it in @Ecs(include = ...).");
    }
    return queue;
  }

  public void beginStep() {
    for (EventQueue queue : queues) {
      queue.beginStep();
    }
  }

  /** {@code used} are the queues that the step's systems read or write. */
  public void endStep(Set<EventQueue> used) {
    for (EventQueue queue : queues) {
      queue.endStep(used.contains(queue));
    }
  }

  public long dropped() {
    return Arrays.stream(queues).mapToLong(EventQueue::dropped).sum();
  }
}
