package dev.colonnade;

/**
 * The events that this system has not yet seen, oldest first. The window is fixed while the system
 * runs, and may be iterated any number of times.
 *
 * @param <E> an {@code @Event} record
 */
public interface EventReader<E> extends Iterable<E> {
  /** The number of events in the window. */
  int size();

  /** Whether the window is empty. */
  default boolean isEmpty() {
    return size() == 0;
  }
}
