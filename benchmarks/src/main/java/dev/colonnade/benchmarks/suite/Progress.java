package dev.colonnade.benchmarks.suite;

import dev.colonnade.benchmarks.operation.Case;
import dev.colonnade.benchmarks.operation.Task;
import java.io.PrintStream;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;

/** Prints a line for each finished JVM of a case, with the time left. */
final class Progress {
  private final PrintStream out;
  private final Pace pace;
  private final int total;
  private final long start = System.nanoTime();
  private final Set<Case> begun = new HashSet<>();
  private double effortLeft;
  private double effortSpent;

  Progress(PrintStream out, Pace pace, List<Case> cases) {
    this.out = out;
    this.pace = pace;
    this.total = cases.size();
    this.effortLeft = cases.stream().mapToDouble(this::effort).sum();
  }

  synchronized void done(Case c, String result) {
    if (begun.add(c)) {
      effortLeft -= effort(c);
      effortSpent += effort(c);
    }
    long left = Math.round((System.nanoTime() - start) / 1e9 * effortLeft / effortSpent);
    out.printf(
        Locale.ROOT,
        "[%3d/%d, %d:%02d left] %-21s %-11s %,9d %-5s %s%n",
        begun.size(),
        total,
        left / 60,
        left % 60,
        c.task().name().toLowerCase(Locale.ROOT)
            + (c.task() == Task.SHOOTER ? " " + c.deathPercent() + "%" : ""),
        c.on().name().toLowerCase(Locale.ROOT),
        c.entities(),
        c.age().title(),
        result);
  }

  /** Roughly how long a case takes beside the others: large worlds are slow to fill. */
  private double effort(Case c) {
    return pace.stretch(c) * (1 + c.entities() / 1e6);
  }
}
