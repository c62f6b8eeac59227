package dev.colonnade;

/** What one system has cost since {@link Systems#measure} was switched on. */
public interface SystemStats {
  /** The name, like {@code "Motion.move"}. */
  String name();

  /** How often it ran. */
  long runs();

  /** The entities that it visited, over all runs. */
  long entities();

  /** The nanoseconds that it took over all runs, applying its {@link Commands} included. */
  long nanos();
}
