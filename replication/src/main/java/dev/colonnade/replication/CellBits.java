package dev.colonnade.replication;

import dev.colonnade.spi.ColumnKind;

/** Holds any cell of a column of numbers or entities in a {@code long}, without loss. */
final class CellBits {
  private CellBits() {}

  static long get(Object array, int row) {
    if (array instanceof float[] floats) {
      return Float.floatToRawIntBits(floats[row]);
    } else if (array instanceof int[] ints) {
      return ints[row];
    } else if (array instanceof long[] longs) {
      return longs[row];
    } else if (array instanceof double[] doubles) {
      return Double.doubleToRawLongBits(doubles[row]);
    } else if (array instanceof boolean[] booleans) {
      return booleans[row] ? 1 : 0;
    } else if (array instanceof byte[] bytes) {
      return bytes[row];
    } else if (array instanceof short[] shorts) {
      return shorts[row];
    }
    return ((char[]) array)[row];
  }

  static void set(ColumnKind kind, Object array, int row, long bits) {
    switch (kind) {
      case BOOLEAN -> ((boolean[]) array)[row] = bits != 0;
      case BYTE -> ((byte[]) array)[row] = (byte) bits;
      case SHORT -> ((short[]) array)[row] = (short) bits;
      case CHAR -> ((char[]) array)[row] = (char) bits;
      case INT -> ((int[]) array)[row] = (int) bits;
      case LONG, ENTITY -> ((long[]) array)[row] = bits;
      case FLOAT -> ((float[]) array)[row] = Float.intBitsToFloat((int) bits);
      case DOUBLE -> ((double[]) array)[row] = Double.longBitsToDouble(bits);
      case REFERENCE -> throw new AssertionError("A reference is held as a tree.");
    }
  }
}
