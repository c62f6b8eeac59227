package dev.colonnade;

/**
 * Sends events, which each enabled reader sees once, whatever its order or rate.
 *
 * @param <E> an {@code @Event} record
 */
public interface EventWriter<E> {
  /** Sends one event. */
  void send(E event);
}
