package dev.colonnade;

import java.util.List;

/**
 * Switches and runs a world's systems. A name is a class's simple name, for all its systems, or
 * like {@code "Motion.move"}; either may be qualified by the package. An unknown one is refused.
 */
public interface Systems {
  /**
   * The name of every system, like {@code "Motion.move"}, in running order, with schedules in order
   * of name.
   */
  List<String> names();

  /** Switches on all the systems of a class. */
  void enable(Class<?> systemClass);

  /** Switches on the systems of that name. */
  void enable(String name);

  /** Switches off all the systems of a class. They miss events, but no changes. Hooks still run. */
  void disable(Class<?> systemClass);

  /** Switches off the systems of that name. */
  void disable(String name);

  /** Whether all the systems of a class are on. */
  boolean isEnabled(Class<?> systemClass);

  /** Whether all the systems of that name are on. */
  boolean isEnabled(String name);

  /** Runs the systems of a class once, as {@link #run(String, float)} does. */
  void run(Class<?> systemClass, float delta);

  /**
   * Runs the systems of that name once, now, and applies their commands and late commands. It is
   * meant for tests: switches, {@code @RunIf} and {@code @Every} are ignored, and no schedule's
   * time moves.
   */
  void run(String name, float delta);

  /**
   * Says why a system would or would not visit an entity if it ran now, like {@code "Sim.walk skips
   * Entity 7v1: it has Stunned, which @Without excludes."} A name of several systems gives a line
   * for each. The text is for people, and its wording may change.
   *
   * <p>It changes nothing and runs none of your code, so it gives a {@code @RunIf} condition's last
   * answer. Every world implements it; the default throws {@link UnsupportedOperationException}.
   */
  default String explain(String name, Entity entity) {
    throw new UnsupportedOperationException(
        getClass().getName()
            + " cannot explain systems. Override explain, or call it on world.systems().");
  }

  /**
   * Starts or stops timing each system for {@link WorldStats#systems()}. Starting resets the
   * totals.
   */
  void measure(boolean on);
}
