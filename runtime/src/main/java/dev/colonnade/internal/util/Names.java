package dev.colonnade.internal.util;

import java.util.Collection;
import java.util.Comparator;
import java.util.stream.IntStream;

/** Helps with names that people type. */
public final class Names {
  private static final int MAX_COMPARED = 200;

  private Names() {}

  /** A sentence that offers the known name nearest to an unknown one. */
  public static String suggestion(String unknown, Collection<String> known) {
    return known.stream()
        .min(
            Comparator.<String>comparingInt(name -> distance(unknown, name))
                .thenComparing(name -> name))
        .map(nearest -> "The nearest is '" + nearest + "'.")
        .orElse("There are none.");
  }

  /** The simple name, or the full one for a class that has none. */
  public static String of(Class<?> type) {
    return type.getSimpleName().isEmpty() ? type.getName() : type.getSimpleName();
  }

  private static int distance(String from, String to) {
    int[] costs = IntStream.rangeClosed(0, Math.min(to.length(), MAX_COMPARED)).toArray();
    for (int i = 0; i < Math.min(from.length(), MAX_COMPARED); i++) {
      int diagonal = costs[0]++;
      for (int j = 1; j < costs.length; j++) {
        boolean same =
            Character.toLowerCase(from.charAt(i)) == Character.toLowerCase(to.charAt(j - 1));
        int best = Math.min(diagonal + (same ? 0 : 1), Math.min(costs[j], costs[j - 1]) + 1);
        diagonal = costs[j];
        costs[j] = best;
      }
    }
    return costs[costs.length - 1];
  }
}
