package dev.colonnade.internal.data;

import dev.colonnade.internal.util.Limits;
import dev.colonnade.internal.util.Names;
import java.util.Arrays;
import java.util.IdentityHashMap;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The way from a column down to the value that a walk has reached. It bounds the depth, which also
 * ends any cycle, and the {@link Repeats}, and gives errors their path. One walk uses it at a time.
 */
public final class Trail {
  private static final int STEPS_SHOWN = 12;
  private static final int FIRST_CAPACITY = 4;

  private @Nullable Object[] holders = new Object[FIRST_CAPACITY];

  // The step out of each holder: a field's name, or else an item's place.
  private @Nullable String[] names = new String[FIRST_CAPACITY];
  private int[] places = new int[FIRST_CAPACITY];
  private int[] sizes = new int[FIRST_CAPACITY];
  private int depth;

  private final Repeats repeats = new Repeats();

  // The holders below this level have been shown to the repeats.
  private int counted;
  private @Nullable ColumnSchema column;

  public void start(ColumnSchema from) {
    column = from;
    depth = 0;
    repeats.start();
  }

  /** Goes into a part of a file, which is a tree and so repeats nothing. */
  public void enter(Object part) {
    enter(part, 0);
  }

  /** Goes into an object that holds some fields, items or entries. */
  public void enter(Object holder, int size) {
    if (depth == holders.length) {
      grow();
    }
    holders[depth] = holder;
    names[depth] = null;
    sizes[depth] = size;
    counted = Math.min(counted, depth);
    places[depth++] = 0;
    if (!repeats.pay(size)) {
      checkRepeats();
    }
  }

  public void at(FieldSchema field) {
    names[depth - 1] = field.name;
  }

  public void at(int place) {
    places[depth - 1] = place;
  }

  public void leave() {
    depth--;
  }

  /** Like {@code "Bag.items[2].name"}. */
  public String path() {
    return path(depth, true);
  }

  /** Like {@code "Bag.items[].name"}, which is the same for every item. */
  public String generalPath() {
    return path(depth, false);
  }

  /** The error for the value that has been reached. The problem follows its path. */
  public DataFault fault(String problem) {
    return fault(path(), problem);
  }

  public DataFault unknownSubclass(TypeSchema schema, Object value) {
    return fault(
        String.format(
            "holds a %1$s, an unknown subclass of %2$s, whose own fields would be lost. Use a sealed interface of records, or register builder.codec(%2$s.class, ...).",
            Names.of(value.getClass()), Names.of(schema.type)));
  }

  private void checkRepeats() {
    for (; counted < depth; counted++) {
      repeats.earn(holders[counted], sizes[counted]);
    }
    if (repeats.isPastLimit()) {
      throw cycleOr(
          path(0, true),
          String.format(
              "reaches the same objects in so many ways that a copy would pass the limit of %s repeated values, since each reference is copied on its own. Keep shared objects in one list and refer to their places, or make them entities.",
              Limits.REPEATED_VALUES));
    }
  }

  private void grow() {
    if (depth == Limits.DATA_DEPTH) {
      throw cycleOr(
          path(),
          String.format(
              "is nested deeper than the limit of %s. Keep the items in a list, or make them entities.",
              Limits.DATA_DEPTH));
    }
    int capacity = Math.min(2 * depth, Limits.DATA_DEPTH);
    names = Arrays.copyOf(names, capacity);
    places = Arrays.copyOf(places, capacity);
    sizes = Arrays.copyOf(sizes, capacity);
    holders = Arrays.copyOf(holders, capacity);
  }

  /** A cycle passes every limit, and is then the fault to name. */
  private DataFault cycleOr(String path, String problem) {
    IdentityHashMap<@Nullable Object, Integer> firstSeen = new IdentityHashMap<>();
    for (int level = 0; level < depth; level++) {
      Integer earlier = firstSeen.putIfAbsent(holders[level], level);
      if (earlier != null) {
        return fault(
            path(level, true),
            String.format(
                "is %s again, and a cycle cannot be copied or saved. Make one of its fields transient, or refer to an Entity instead.",
                path(earlier, true)));
      }
    }
    return fault(path, problem);
  }

  private DataFault fault(String path, String problem) {
    return new DataFault(path + " " + problem, Objects.requireNonNull(column).owner());
  }

  private String path(int levels, boolean withPlaces) {
    StringBuilder path = new StringBuilder(Objects.requireNonNull(column).subject());
    for (int level = 0; level < Math.min(levels, STEPS_SHOWN); level++) {
      path.append(
          names[level] != null
              ? "." + names[level]
              : withPlaces ? "[" + places[level] + "]" : "[]");
    }
    return levels > STEPS_SHOWN ? path + "..." : path.toString();
  }
}
