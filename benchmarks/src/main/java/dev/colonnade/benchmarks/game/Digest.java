package dev.colonnade.benchmarks.game;

/** Hashes an entity, so that worlds in different libraries can be compared by a sum. */
public final class Digest {
  private Digest() {}

  /** The hash of one entity. Pass 0 for what it lacks. */
  public static long of(
      float x, float y, float dx, float dy, int health, int burn, int ticks, int rounds) {
    long hash = 1;
    for (float field : new float[] {x, y, dx, dy}) {
      hash = mix(hash, Float.floatToIntBits(field));
    }
    for (int field : new int[] {health, burn, ticks, rounds}) {
      hash = mix(hash, field);
    }
    return hash;
  }

  private static long mix(long hash, int field) {
    long mixed = (hash + field) * 0x9E3779B97F4A7C15L;
    return mixed ^ (mixed >>> 29);
  }
}
