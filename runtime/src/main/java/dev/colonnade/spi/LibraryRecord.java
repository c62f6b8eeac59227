package dev.colonnade.spi;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import java.util.function.IntUnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * A record from a library, as the generated code that flattens it knows it.
 *
 * <p>That code passes fields to the constructor by position, and reads them by name. If two of one
 * type change places, it still links, and Gradle sees no reason to recompile it. So it is tried on
 * sample values before a world uses it.
 *
 * @param <R> the record
 */
final class LibraryRecord<R> {
  // A constructor may use a sample that is null or of another type. TeaVM's Wasm then ends the
  // program, where the JVM throws.
  private static final boolean CAN_BE_TRIED = !"TeaVM".equals(System.getProperty("os.name"));

  private final Class<R> type;
  private final Function<@Nullable Object[], R> make;
  private final Function<R, @Nullable Object[]> read;
  private final List<Class<?>> fieldTypes;
  private final Samples samples;
  private volatile boolean checked;

  LibraryRecord(
      Class<R> type,
      Function<@Nullable Object[], R> make,
      Function<R, @Nullable Object[]> read,
      List<Class<?>> fieldTypes,
      Samples samples) {
    this.type = type;
    this.make = make;
    this.read = read;
    this.fieldTypes = fieldTypes;
    this.samples = samples;
  }

  /** Throws if the record has changed since the code of {@code user} was generated. */
  void check(Class<?> user) {
    if (checked || !CAN_BE_TRIED) {
      return;
    }
    try {
      for (IntUnaryOperator ranks : trials()) {
        if (movesFields(arguments(ranks))) {
          throw changed(user, "its fields are in another order", null);
        }
      }
    } catch (NoSuchMethodError e) {
      throw changed(user, "it has other fields", e);
    }
    checked = true;
  }

  /** An instance that differs by its rank, or null if the constructor takes none of the trials. */
  @Nullable R sample(int rank) {
    for (IntUnaryOperator ranks : trials()) {
      R sample = tryToMake(arguments(field -> rank + ranks.applyAsInt(field)));
      if (sample != null) {
        return sample;
      }
    }
    return null;
  }

  /** Rising, falling, and each field alone, since a constructor may refuse or adjust some. */
  private List<IntUnaryOperator> trials() {
    List<IntUnaryOperator> trials = new ArrayList<>();
    trials.add(field -> field + 1);
    trials.add(field -> fieldTypes.size() - field);
    for (int i = 0; i < fieldTypes.size(); i++) {
      int chosen = i;
      trials.add(field -> field == chosen ? 1 : 0);
    }
    return trials;
  }

  private @Nullable Object[] arguments(IntUnaryOperator ranks) {
    @Nullable Object[] arguments = new Object[fieldTypes.size()];
    Arrays.setAll(arguments, field -> samples.of(fieldTypes.get(field), ranks.applyAsInt(field)));
    return arguments;
  }

  /** A constructor that sorts its arguments moves them too, but leaves its own result alone. */
  private boolean movesFields(@Nullable Object[] given) {
    @Nullable Object[] first = roundTrip(given);
    return first != null
        && isRearrangement(given, first)
        && !Arrays.equals(first, roundTrip(first));
  }

  private static boolean isRearrangement(@Nullable Object[] given, @Nullable Object[] found) {
    List<@Nullable Object> rest = new ArrayList<>(Arrays.asList(given));
    return !Arrays.equals(given, found) && Arrays.stream(found).allMatch(rest::remove);
  }

  private @Nullable Object @Nullable [] roundTrip(@Nullable Object[] fields) {
    try {
      return read.apply(make.apply(fields));
    } catch (RuntimeException | AssertionError refused) {
      return null;
    }
  }

  private @Nullable R tryToMake(@Nullable Object[] fields) {
    try {
      return make.apply(fields);
    } catch (RuntimeException | AssertionError refused) {
      return null;
    }
  }

  private IllegalStateException changed(Class<?> user, String how, @Nullable Throwable cause) {
    return new IllegalStateException(
        String.format(
            "The record %1$s has changed since %2$s was compiled: %3$s. Recompile %2$s from clean,"
                + " because a build tool may take it for up to date.",
            type.getName(), user.getName(), how),
        cause);
  }
}
