package dev.colonnade.internal.difference;

import static dev.colonnade.internal.util.Backports.toReadOnlyList;

import dev.colonnade.internal.util.Joiner;
import java.lang.reflect.Array;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A value that nothing can change, so that it can be compared after its world has moved on. Boxes,
 * strings, UUIDs and entities are frozen as they are, and all else is one of these records.
 *
 * <p>Two values of one type have the same {@link #text} exactly if they are equal.
 */
interface Frozen {
  Word NULL = new Word("null");
  Word PRESENT = new Word("present");
  Word ABSENT = new Word("absent");

  /**
   * Stands for what has no codec and is not data, or is cyclic, past a limit or of an unknown
   * class.
   */
  Word UNREADABLE = new Word("(cannot be saved)");

  static String text(Object value) {
    return value instanceof String string
        ? '"' + string.replace("\\", "\\\\").replace("\"", "\\\"") + '"'
        : value instanceof Character ? "'" + value + "'" : value.toString();
  }

  /** An enum constant, or a stand-in for a value. */
  record Word(String word) implements Frozen {
    @Override
    public String toString() {
      return word;
    }
  }

  /** A record or plain class. A field with an empty name adds nothing to a path. */
  record Fields(String type, List<String> names, List<Object> values) implements Frozen {
    static Fields around(String type, Object value) {
      return new Fields(type, List.of(""), List.of(value));
    }

    @Override
    public String toString() {
      Joiner all = new Joiner(", ", type + "[", "]");
      for (int i = 0; i < names.size(); i++) {
        all.add((names.get(i).isEmpty() ? "" : names.get(i) + "=") + text(values.get(i)));
      }
      return all.toString();
    }
  }

  /** An array of objects, or a collection whose order counts. */
  record Items(List<Object> items) implements Frozen {
    @Override
    public String toString() {
      return items.stream().map(Frozen::text).collect(Collectors.joining(", ", "[", "]"));
    }
  }

  /** An array of primitives, which is boxed only if it differs. */
  record Primitives(Object array) implements Frozen {
    Items boxed() {
      return new Items(
          IntStream.range(0, Array.getLength(array))
              .mapToObj(i -> Array.get(array, i))
              .collect(toReadOnlyList()));
    }

    @Override
    public boolean equals(@Nullable Object other) {
      return other instanceof Primitives that && Objects.deepEquals(array, that.array);
    }

    @Override
    public int hashCode() {
      return Arrays.deepHashCode(new Object[] {array});
    }

    @Override
    public String toString() {
      return boxed().toString();
    }
  }

  /** A map, or a set whose values are {@link #PRESENT}, in the order of the keys' texts. */
  record Entries(List<Entry> entries) implements Frozen {
    @Override
    public String toString() {
      return entries.stream().map(Entry::toString).collect(Collectors.joining(", ", "{", "}"));
    }
  }

  /** One of {@link Entries}, with the text of its key. */
  record Entry(String key, Object value) {
    // Keys that are compared by identity may have the same contents.
    static final Comparator<Entry> ORDER =
        Comparator.comparing(Entry::key).thenComparing(entry -> text(entry.value));

    @Override
    public String toString() {
      return value.equals(PRESENT) ? key : key + "=" + text(value);
    }
  }

  /** What a codec wrote. The bytes decide equality; the structure only helps to name a field. */
  record Encoded(Primitives bytes, Object structure) implements Frozen {
    @Override
    public boolean equals(@Nullable Object other) {
      return other instanceof Encoded that && bytes.equals(that.bytes);
    }

    @Override
    public int hashCode() {
      return bytes.hashCode();
    }

    @Override
    public String toString() {
      StringBuilder hex = new StringBuilder("bytes ");
      for (byte next : (byte[]) bytes.array) {
        hex.append(Character.forDigit(next >> 4 & 15, 16))
            .append(Character.forDigit(next & 15, 16));
      }
      return hex.toString();
    }
  }
}
