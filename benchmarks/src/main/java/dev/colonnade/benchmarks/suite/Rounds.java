package dev.colonnade.benchmarks.suite;

import dev.colonnade.benchmarks.operation.Case;
import dev.colonnade.benchmarks.operation.Implementation;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * Measures cases that are compared with each other. They take turns, one JVM each, so that a slow
 * minute on the machine falls on both sides of a ratio.
 */
final class Rounds {
  /** A peer that takes this many times as long as the fastest will not be the one in the ratio. */
  private static final double FAR_BEHIND = 1.5;

  private Rounds() {}

  /** Measures a case in one new JVM. */
  interface Fork {
    /** The readings, or none if the case failed. */
    Optional<Readings> measure(Case c);
  }

  /** The samples of the cases that never failed. */
  static Map<Case, Sample> measure(List<Case> cases, Settings settings, Fork fork) {
    Map<Case, Readings> readings = new HashMap<>();
    List<Case> racing = cases;
    for (int round = 1; !racing.isEmpty(); round++) {
      for (Case c : racing) {
        fork.measure(c)
            .ifPresentOrElse(
                more -> readings.merge(c, more, Readings::and), () -> readings.remove(c));
      }
      int done = round;
      racing =
          racing.stream()
              .filter(c -> readings.containsKey(c) && done < settings.forks(c))
              .filter(c -> settings.pace() != Pace.STANDARD || !isFarBehind(c, readings))
              .toList();
    }
    Map<Case, Sample> samples = new HashMap<>();
    readings.forEach((c, all) -> samples.put(c, all.sample()));
    return samples;
  }

  private static boolean isFarBehind(Case c, Map<Case, Readings> readings) {
    List<Implementation> peers = Implementation.peers();
    return peers.contains(c.on())
        && peers.stream()
            .anyMatch(peer -> cost(c, readings) > FAR_BEHIND * cost(c.on(peer), readings));
  }

  private static double cost(Case c, Map<Case, Readings> readings) {
    Readings found = readings.get(c);
    return found == null ? Double.POSITIVE_INFINITY : found.sample().cost().value();
  }
}
