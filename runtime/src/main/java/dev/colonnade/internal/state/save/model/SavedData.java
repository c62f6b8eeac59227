package dev.colonnade.internal.state.save.model;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The parts of data in a file, which describe themselves. Besides these, a value inside data is
 * null, a string (as which an enum constant and a UUID are saved too), a box, an {@code Entity},
 * {@link Encoded}, or a {@link SavedColumn} for an array of primitives.
 */
public final class SavedData {
  private SavedData() {}

  /**
   * An array, a collection, or an optional with one item or none.
   *
   * @param container the collection's class; empty if it is the default for its field
   */
  public record Items(String container, List<@Nullable Object> items) {}

  /** A map. Its container is as that of {@link Items}. */
  public record Entries(
      String container, List<@Nullable Object> keys, List<@Nullable Object> values) {}

  /**
   * A record or an object of a plain class. JSON also reads a map whose keys are text as one.
   *
   * @param type which member of a sealed type it is, or such a map's container; or else empty
   */
  public record Fields(String type, List<String> names, List<@Nullable Object> values) {
    /** The one field of a member that is an enum, or has a codec. */
    public static final String WHOLE = "";
  }

  /** A number in JSON, which does not say of what type it is. */
  public record Numeral(String text) {}
}
