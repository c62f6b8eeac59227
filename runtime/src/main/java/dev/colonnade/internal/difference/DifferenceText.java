package dev.colonnade.internal.difference;

import dev.colonnade.Difference;

/** Puts a difference into one line. */
public final class DifferenceText {
  private static final int LONGEST_VALUE = 160;
  private static final int CONTEXT = 40;

  private DifferenceText() {}

  public static String of(Difference difference) {
    String first = difference.first();
    String second = difference.second();
    int common = 0;
    while (common < Math.min(first.length(), second.length())
        && first.charAt(common) == second.charAt(common)) {
      common++;
    }
    int from =
        Math.max(first.length(), second.length()) > LONGEST_VALUE
            ? Math.max(0, common - CONTEXT)
            : 0;
    return place(difference) + ": " + cut(first, from) + " against " + cut(second, from);
  }

  /** Like {@code "Entity 3v1 Position.x"}. */
  public static String place(Difference difference) {
    String owner =
        switch (difference.kind()) {
          case ENTITY, COMPONENT -> difference.entity().toString();
          case RESOURCE -> "Resource";
          case EVENT -> "Event";
          case SCHEDULER -> "Scheduler";
          case NEXT_ID -> "Next id";
        };
    String path = join(difference.name(), difference.field());
    return path.isEmpty() ? owner : owner + " " + path;
  }

  static String join(String path, String rest) {
    return path.isEmpty() || rest.isEmpty() || rest.startsWith("[")
        ? path + rest
        : path + "." + rest;
  }

  private static String cut(String value, int from) {
    int to = Math.min(value.length(), from + LONGEST_VALUE);
    return (from > 0 ? "..." : "")
        + value.substring(from, to).replace("\n", "\\n").replace("\r", "\\r")
        + (to < value.length() ? "..." : "");
  }
}
