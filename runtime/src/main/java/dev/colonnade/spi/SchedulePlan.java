package dev.colonnade.spi;

import static dev.colonnade.internal.util.Backports.toReadOnlyList;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;

/**
 * One {@code @Schedule} method: its systems in order, and which of them must wait for which.
 *
 * @param name unique in its world
 * @param fixedHz steps per second, or 0 if each call is one step
 * @param maxSteps the most fixed steps in one call
 * @param mainThread whether all of it stays on the calling thread
 * @param entries the systems, which generated code adds in order
 */
public record SchedulePlan(
    String name, double fixedHz, int maxSteps, boolean mainThread, List<Entry> entries) {
  /**
   * One system in a schedule.
   *
   * @param systemClass the number that {@link WorldDefinition#systems} gave its class
   * @param system its place among the systems of that class
   * @param after the places in this schedule of the earlier systems that must finish first
   * @param reasons for each of those, what the two contend for; empty in code from release 0.1.0
   */
  public record Entry(int systemClass, int system, List<Integer> after, List<String> reasons) {}

  /** Adds the next system. What follows from {@code after} by transitivity may be left out. */
  public void add(int systemClass, int system, int... after) {
    entries.add(
        new Entry(
            systemClass,
            system,
            Arrays.stream(after).boxed().collect(toReadOnlyList()),
            new ArrayList<>()));
  }

  /** Gives the reason for each wait of the system at a place. */
  public void because(int place, String... reasons) {
    Collections.addAll(entries.get(place).reasons(), reasons);
  }
}
