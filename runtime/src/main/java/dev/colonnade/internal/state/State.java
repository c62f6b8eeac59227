package dev.colonnade.internal.state;

import dev.colonnade.internal.difference.FrozenState;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * One kind of a world's state. {@link WorldState} holds the list of them.
 *
 * <p>Capturing and restoring each have two phases. The first does all that can fail for any reason
 * but lack of memory, such as running users' codecs, and changes nothing. It returns the second,
 * which is run only once every kind is prepared.
 *
 * @param <I> an image: a copy of this state in a snapshot
 */
public interface State<I> {
  /** Prepares to copy the state. The copy may overwrite an image that it returned earlier. */
  Supplier<I> prepareCapture(@Nullable I reuse);

  /** Prepares to make the state what an image holds. The image stays usable. */
  Runnable prepareRestore(I image);

  /** A second phase that must also act while every kind is still as it was. */
  interface Restoration extends Runnable {
    void beforeAny();
  }

  /** Adds what counts in {@code World.checksum()}. */
  default void hash(Checksum checksum) {}

  /** Adds what {@code Difference} compares. It changes nothing, and may run between two systems. */
  default void freeze(FrozenState frozen) {}

  /**
   * Drops what {@code World.clear()} drops, even after a restore that stopped halfway. No hook
   * fires.
   */
  default void clear() {}

  /** Gives spare memory back. */
  default void trim() {}

  /** Its share of {@code WorldStats.bytes()}. */
  default long bytes() {
    return 0;
  }

  /** Throws if it disagrees with itself or with another kind. Randomised tests call this. */
  default void checkInvariants() {}
}
