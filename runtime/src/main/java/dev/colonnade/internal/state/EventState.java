package dev.colonnade.internal.state;

import dev.colonnade.internal.event.EventQueue;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The events that some reader has yet to see. */
public record EventState(List<EventQueue> queues) implements State<List<EventQueue.Image>> {
  @Override
  public Supplier<List<EventQueue.Image>> prepareCapture(@Nullable List<EventQueue.Image> reuse) {
    return () -> queues.stream().map(EventQueue::capture).toList();
  }

  @Override
  public Runnable prepareRestore(List<EventQueue.Image> images) {
    return () -> {
      for (int i = 0; i < queues.size(); i++) {
        queues.get(i).restore(images.get(i));
      }
    };
  }

  @Override
  public void clear() {
    queues.forEach(EventQueue::clear);
  }

  @Override
  public void trim() {
    queues.forEach(EventQueue::trim);
  }
}
