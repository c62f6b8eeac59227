package dev.colonnade.harness.report;

import org.jspecify.annotations.Nullable;

/**
 * What a finding is judged against.
 *
 * @param scale the kind of number, which says whether more or less is better
 * @param mustReach the worst value that passes, if there is one
 * @param aim the value hoped for, if there is one
 */
public record Target(Scale scale, @Nullable Double mustReach, @Nullable Double aim) {
  /** The kind of number that a finding is. */
  public enum Scale {
    /** How many times as fast; more is better. */
    SPEEDUP,
    /** How many times the cost; less is better. */
    COST,
    /** Bytes per entity; less is better. */
    BYTES;

    boolean reaches(double value, double bound) {
      return this == SPEEDUP ? value >= bound : value <= bound;
    }
  }

  /** No target: a ratio is only ahead or behind. */
  public static Target none(Scale scale) {
    return new Target(scale, null, null);
  }

  /** This target with a value that must be reached. */
  public Target mustReach(double bound) {
    return new Target(scale, bound, aim);
  }

  /** This target with a value that is hoped for. */
  public Target aim(double bound) {
    return new Target(scale, mustReach, bound);
  }
}
