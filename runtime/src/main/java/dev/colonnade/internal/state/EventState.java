package dev.colonnade.internal.state;

import static dev.colonnade.internal.util.Backports.toReadOnlyList;

import dev.colonnade.internal.data.DataTypes;
import dev.colonnade.internal.difference.FrozenState;
import dev.colonnade.internal.event.EventQueue;
import dev.colonnade.spi.DataType;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * The events that some reader has yet to see. The data inside them is copied, since readers may
 * change it.
 */
public record EventState(List<EventQueue> queues, DataTypes types)
    implements State<List<Supplier<EventQueue.Image>>> {
  @Override
  public Supplier<List<Supplier<EventQueue.Image>>> prepareCapture(
      @Nullable List<Supplier<EventQueue.Image>> reuse) {
    List<Supplier<EventQueue.Image>> images =
        queues.stream().map(this::copy).collect(toReadOnlyList());
    return () -> images;
  }

  @Override
  public Runnable prepareRestore(List<Supplier<EventQueue.Image>> copies) {
    List<EventQueue.Image> images = copies.stream().map(Supplier::get).collect(toReadOnlyList());
    return () -> {
      for (int i = 0; i < queues.size(); i++) {
        queues.get(i).restore(images.get(i));
      }
    };
  }

  @Override
  public void freeze(FrozenState frozen) {
    queues.forEach(queue -> frozen.addEvents(queue, types));
  }

  @Override
  public void clear() {
    queues.forEach(EventQueue::clear);
  }

  @Override
  public void trim() {
    queues.forEach(EventQueue::trim);
  }

  private Supplier<EventQueue.Image> copy(EventQueue queue) {
    EventQueue.Image image = queue.capture();
    if (image.events().isEmpty()
        || types.of(queue.type()).stream().noneMatch(column -> column.schema().isMutable())) {
      return () -> image;
    }
    List<Supplier<Object>> events =
        image.events().stream().map(event -> copy(queue.type(), event)).collect(toReadOnlyList());
    return () ->
        new EventQueue.Image(
            events.stream().map(Supplier::get).collect(toReadOnlyList()),
            image.unread(),
            image.sentSinceStep(),
            image.dropped());
  }

  /** An event cannot opt out of snapshots, so one that cannot be copied is held by reference. */
  private Supplier<Object> copy(DataType<?> type, Object event) {
    try {
      return ObjectCopies.ofValue(types, type, event, false);
    } catch (RuntimeException cannotBeCopied) {
      return () -> event;
    }
  }
}
