package dev.colonnade.internal.util;

/** Estimates and budgets of memory, for a heap with compressed references. */
public final class Bytes {
  public static final int REFERENCE = 4;

  private static final int ARRAY_HEADER = 16;
  private static final int SLACK = 16 << 10;

  private Bytes() {}

  public static long ofArray(int length, int cellBytes) {
    return ARRAY_HEADER + (long) length * cellBytes;
  }

  /** Whether reusable memory has become so much more than is needed that it should be given up. */
  public static boolean isWasteful(long held, long needed) {
    return held > 2 * needed + SLACK;
  }
}
