package dev.colonnade.internal.index;

import dev.colonnade.Entity;
import dev.colonnade.Index;
import dev.colonnade.internal.component.Columns;
import dev.colonnade.internal.component.ComponentInfo;
import dev.colonnade.internal.util.Arguments;
import dev.colonnade.internal.util.Bits;
import dev.colonnade.spi.Column;
import dev.colonnade.spi.ColumnKind;
import dev.colonnade.spi.ComponentType;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Groups entities by all the fields of a component. */
public final class ValueIndex extends ComponentIndex implements Index<Object> {
  private final ComponentType<?> type;
  private final ColumnKind[] kinds;

  // Whether the fields fit in a long side by side, as those of most keys do.
  private final boolean packs;

  private final ThreadLocal<Object[]> probes;
  private Groups groups = new Groups(true);

  ValueIndex(Source source) {
    super(source, columnsOf(source.component()));
    type = component.type();
    kinds = type.columns().stream().map(Column::kind).toArray(ColumnKind[]::new);
    packs =
        !Arrays.asList(kinds).contains(ColumnKind.REFERENCE)
            && Columns.rowBytes(type.columns()) <= Long.BYTES;
    List<Column> columns = type.columns();
    probes = ThreadLocal.withInitial(() -> Columns.allocate(columns, 1));
  }

  @Override
  public List<Entity> all(Object value) {
    Object[] probe = probeFor(value);
    return groups.list(keyOf(probe, 0), fieldsOf(probe, 0));
  }

  @Override
  public int count(Object value) {
    Object[] probe = probeFor(value);
    return groups.count(keyOf(probe, 0), fieldsOf(probe, 0));
  }

  @Override
  public Entity find(Object value) {
    Object[] probe = probeFor(value);
    return groups.first(keyOf(probe, 0), fieldsOf(probe, 0));
  }

  @Override
  void put(long id, Object[] arrays, int row) {
    groups.put(id, keyOf(arrays, row), fieldsOf(arrays, row));
  }

  @Override
  void remove(int slot) {
    groups.remove(slot);
  }

  @Override
  void removeAll() {
    groups = new Groups(true);
  }

  @Override
  long bytes() {
    return groups.bytes();
  }

  private static int[] columnsOf(ComponentInfo component) {
    if (component.isFamily() || component.type().mutable()) {
      throw new IllegalArgumentException(
          String.format(
              "Cannot index %s, because it %s. Index an enum, or a record whose fields cannot change.",
              component,
              component.isFamily() ? "is a family" : "may change without the world seeing it"));
    }
    return IntStream.range(0, component.type().columns().size()).toArray();
  }

  private Object[] probeFor(Object value) {
    type.check(Arguments.present(value, "value to look for"));
    Object[] probe = probes.get();
    type.write(value, probe, 0, 0);
    return probe;
  }

  private long keyOf(Object[] arrays, int row) {
    long key = 0;
    for (int i = 0; i < kinds.length; i++) {
      long bits = bitsOf(kinds[i], arrays[i], row);
      key = (packs ? key << (kinds[i].bytes * Byte.SIZE) : Bits.scramble(key)) ^ bits;
    }
    return key;
  }

  private Object @Nullable [] fieldsOf(Object[] arrays, int row) {
    if (packs) {
      return null;
    }
    Object[] fields = new Object[kinds.length];
    for (int i = 0; i < kinds.length; i++) {
      fields[i] =
          arrays[i] instanceof Object[] references
              ? references[row]
              : Long.valueOf(bitsOf(kinds[i], arrays[i], row));
    }
    return fields;
  }

  /** A primitive cell without sign extension, or the hash of a reference. */
  private static long bitsOf(ColumnKind kind, Object array, int row) {
    return switch (kind) {
      case BOOLEAN -> ((boolean[]) array)[row] ? 1 : 0;
      case BYTE -> Byte.toUnsignedLong(((byte[]) array)[row]);
      case SHORT -> Short.toUnsignedLong(((short[]) array)[row]);
      case CHAR -> ((char[]) array)[row];
      case INT -> Integer.toUnsignedLong(((int[]) array)[row]);
      case FLOAT -> Integer.toUnsignedLong(Float.floatToIntBits(((float[]) array)[row]));
      case DOUBLE -> Double.doubleToLongBits(((double[]) array)[row]);
      case LONG, ENTITY -> ((long[]) array)[row];
      case REFERENCE -> Objects.hashCode(((Object[]) array)[row]);
    };
  }
}
