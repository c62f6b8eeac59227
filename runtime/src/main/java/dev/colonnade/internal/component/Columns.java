package dev.colonnade.internal.component;

import dev.colonnade.Entity;
import dev.colonnade.internal.util.TypedArrays;
import dev.colonnade.spi.Column;
import dev.colonnade.spi.ColumnKind;
import dev.colonnade.spi.DataType;
import java.lang.reflect.Array;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Works on a column's array, whatever its element type. */
public final class Columns {
  private Columns() {}

  public static Object allocate(Column column, int rows) {
    return TypedArrays.allocate(
        column.kind() == ColumnKind.ENTITY ? long.class : column.type(), rows);
  }

  public static Object[] allocate(List<Column> columns, int rows) {
    Object[] arrays = new Object[columns.size()];
    for (int i = 0; i < arrays.length; i++) {
      arrays[i] = allocate(columns.get(i), rows);
    }
    return arrays;
  }

  /** The memory of one row. */
  public static int rowBytes(List<Column> columns) {
    return columns.stream().mapToInt(column -> column.kind().bytes).sum();
  }

  /** Checks a value, and takes it apart into new arrays of one row. */
  public static Object[] rowOf(DataType<?> type, Object value) {
    type.check(value);
    Object[] arrays = allocate(type.columns(), 1);
    type.write(value, arrays, 0, 0);
    return arrays;
  }

  /** Copies one cell between arrays of one type. The common kinds are tested first. */
  public static void copy(Object from, int fromRow, Object to, int toRow) {
    if (from instanceof float[] floats) {
      ((float[]) to)[toRow] = floats[fromRow];
    } else if (from instanceof int[] ints) {
      ((int[]) to)[toRow] = ints[fromRow];
    } else if (from instanceof long[] longs) {
      ((long[]) to)[toRow] = longs[fromRow];
    } else {
      copyRare(from, fromRow, to, toRow);
    }
  }

  private static void copyRare(Object from, int fromRow, Object to, int toRow) {
    if (from instanceof Object[] references) {
      ((Object[]) to)[toRow] = references[fromRow];
    } else if (from instanceof double[] doubles) {
      ((double[]) to)[toRow] = doubles[fromRow];
    } else if (from instanceof boolean[] booleans) {
      ((boolean[]) to)[toRow] = booleans[fromRow];
    } else if (from instanceof byte[] bytes) {
      ((byte[]) to)[toRow] = bytes[fromRow];
    } else if (from instanceof short[] shorts) {
      ((short[]) to)[toRow] = shorts[fromRow];
    } else {
      ((char[]) to)[toRow] = ((char[]) from)[fromRow];
    }
  }

  /**
   * Copies some cells between arrays of one type, and clears any references that it leaves behind.
   */
  public static void move(Object from, int[] fromRows, Object to, int[] toRows, int count) {
    if (from instanceof float[] floats && to instanceof float[] target) {
      for (int i = 0; i < count; i++) {
        target[toRows[i]] = floats[fromRows[i]];
      }
    } else if (from instanceof int[] ints && to instanceof int[] target) {
      for (int i = 0; i < count; i++) {
        target[toRows[i]] = ints[fromRows[i]];
      }
    } else if (from instanceof Object[] references && to instanceof Object[] target) {
      for (int i = 0; i < count; i++) {
        target[toRows[i]] = references[fromRows[i]];
        references[fromRows[i]] = null;
      }
    } else {
      for (int i = 0; i < count; i++) {
        copy(from, fromRows[i], to, toRows[i]);
      }
    }
  }

  /** Copies the first rows of each array to the array at its place among others. */
  public static void copyRows(Object[] from, Object[] to, int rows) {
    for (int column = 0; column < from.length; column++) {
      System.arraycopy(from[column], 0, to[column], 0, rows);
    }
  }

  /** Copies the cell at {@code from} to the rest of the rows up to {@code to}. */
  public static void repeat(Object array, int from, int to) {
    for (int filled = 1; from + filled < to; filled *= 2) {
      System.arraycopy(array, from, array, from + filled, Math.min(filled, to - from - filled));
    }
  }

  /** Lets go of the references in a range of rows. */
  public static void forget(Object[] arrays, int from, int to) {
    for (Object array : arrays) {
      if (array instanceof Object[] references) {
        Arrays.fill(references, from, to, null);
      }
    }
  }

  /** A primitive cell as a {@code long} that is equal and ordered as the boxed values are. */
  public static long orderedBits(Object array, int row) {
    if (array instanceof int[] ints) {
      return ints[row];
    } else if (array instanceof float[] floats) {
      return orderedBits(floats[row]);
    } else if (array instanceof long[] longs) {
      return longs[row];
    } else if (array instanceof double[] doubles) {
      return orderedBits(doubles[row]);
    } else if (array instanceof boolean[] booleans) {
      return booleans[row] ? 1 : 0;
    } else if (array instanceof char[] chars) {
      return chars[row];
    }
    return array instanceof short[] shorts ? shorts[row] : ((byte[]) array)[row];
  }

  public static long orderedBits(double value) {
    long bits = Double.doubleToLongBits(value);
    return bits ^ (bits >> 63 >>> 1);
  }

  /** Whether two cells of an array hold the same primitive or the very same object. */
  public static boolean sameCells(Object array, int row, int otherRow) {
    return array instanceof Object[] references
        ? references[row] == references[otherRow]
        : orderedBits(array, row) == orderedBits(array, otherRow);
  }

  /** Whether two rows hold equal cells in every column. */
  public static boolean sameRows(Object[] arrays, int row, int otherRow) {
    for (Object array : arrays) {
      if (!Objects.equals(Array.get(array, row), Array.get(array, otherRow))) {
        return false;
      }
    }
    return true;
  }

  /** A cell, boxed. */
  public static @Nullable Object get(Column column, Object array, int row) {
    return column.kind() == ColumnKind.ENTITY
        ? new Entity(((long[]) array)[row])
        : Array.get(array, row);
  }

  /** Stores a boxed value that is exactly of the column's type. */
  public static void set(Column column, Object array, int row, @Nullable Object value) {
    if (column.kind() == ColumnKind.ENTITY && value instanceof Entity entity) {
      ((long[]) array)[row] = entity.id();
    } else {
      Array.set(array, row, value);
    }
  }

  /** A cell of any primitive number type. */
  public static double number(Object array, int row) {
    if (array instanceof float[] floats) {
      return floats[row];
    } else if (array instanceof double[] doubles) {
      return doubles[row];
    } else if (array instanceof int[] ints) {
      return ints[row];
    } else if (array instanceof long[] longs) {
      return (double) longs[row];
    }
    return array instanceof short[] shorts ? shorts[row] : ((byte[]) array)[row];
  }
}
