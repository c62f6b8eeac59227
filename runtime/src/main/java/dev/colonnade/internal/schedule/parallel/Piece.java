package dev.colonnade.internal.schedule.parallel;

import dev.colonnade.internal.schedule.OverlappingMethod;

/** What one thread is running: the start of a task, or one of its slices. */
record Piece(Task task, int slice) implements OverlappingMethod {
  @Override
  public String name() {
    return task.system.name();
  }

  @Override
  public boolean maySend() {
    return task.system.maySend();
  }

  @Override
  public void defer(Runnable action) {
    task.defer(slice, action);
  }
}
