package dev.colonnade.benchmarks.game;

/** Hashes an entity, so that worlds in different libraries can be compared by a sum. */
public final class Digest {
  private Digest() {}

  /** The hash of one entity's fields, in order. Pass 0 for what it lacks. */
  public static long of(Number... fields) {
    long hash = 1;
    for (Number field : fields) {
      hash = mix(hash, Float.floatToIntBits(field.floatValue()));
      hash = mix(hash, field.intValue());
    }
    return hash;
  }

  /** Scrambles one more number into a hash. */
  public static long mix(long hash, long field) {
    long mixed = (hash + field) * 0x9E3779B97F4A7C15L;
    return mixed ^ (mixed >>> 29);
  }
}
