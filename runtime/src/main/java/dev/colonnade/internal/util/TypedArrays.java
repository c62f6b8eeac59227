package dev.colonnade.internal.util;

import java.lang.reflect.Array;

/** Makes and copies arrays whose element type is known only at run time. */
public final class TypedArrays {
  private TypedArrays() {}

  /** Primitive types are spelled out, since TeaVM cannot make their arrays by reflection. */
  public static Object allocate(Class<?> element, int length) {
    if (!element.isPrimitive()) {
      return Array.newInstance(element, length);
    } else if (element == float.class) {
      return new float[length];
    } else if (element == int.class) {
      return new int[length];
    } else if (element == long.class) {
      return new long[length];
    } else if (element == double.class) {
      return new double[length];
    } else if (element == boolean.class) {
      return new boolean[length];
    } else if (element == byte.class) {
      return new byte[length];
    }
    return element == short.class ? new short[length] : new char[length];
  }

  /** A new array of the same class as another. */
  public static Object allocateLike(Object array, int length) {
    return allocate(array.getClass().getComponentType(), length);
  }

  /**
   * Copies between two arrays whose classes may differ. TeaVM's {@code System.arraycopy} refuses a
   * null then.
   */
  public static void copy(Object from, int fromIndex, Object to, int toIndex, int count) {
    if (from.getClass() != to.getClass() && from instanceof Object[] items) {
      for (int i = 0; i < count; i++) {
        ((Object[]) to)[toIndex + i] = items[fromIndex + i];
      }
    } else {
      System.arraycopy(from, fromIndex, to, toIndex, count);
    }
  }
}
