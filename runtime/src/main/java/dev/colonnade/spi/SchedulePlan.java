package dev.colonnade.spi;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;

/** One {@code @Schedule} method: its systems in order, and which of them must wait for which. */
public final class SchedulePlan {
  /**
   * One system in a schedule.
   *
   * @param systemClass the number that {@link WorldDefinition#systems} gave its class
   * @param system its place among the systems of that class
   * @param after the places in this schedule of the earlier systems that must finish first
   */
  public record Entry(int systemClass, int system, List<Integer> after) {}

  private final String name;
  private final double fixedHz;
  private final int maxSteps;
  private final boolean mainThread;
  private final List<Entry> entries = new ArrayList<>();

  SchedulePlan(String name, double fixedHz, int maxSteps, boolean mainThread) {
    this.name = name;
    this.fixedHz = fixedHz;
    this.maxSteps = maxSteps;
    this.mainThread = mainThread;
  }

  /** Adds the next system. What follows from {@code after} by transitivity may be left out. */
  public void add(int systemClass, int system, int... after) {
    entries.add(new Entry(systemClass, system, Arrays.stream(after).boxed().toList()));
  }

  /** The name, unique in its world. */
  public String name() {
    return name;
  }

  /** Steps per second, or 0 if each call is one step. */
  public double fixedHz() {
    return fixedHz;
  }

  /** The most fixed steps in one call. */
  public int maxSteps() {
    return maxSteps;
  }

  /** Whether all of it stays on the calling thread. */
  public boolean mainThread() {
    return mainThread;
  }

  /** The systems, in order. */
  public List<Entry> entries() {
    return Collections.unmodifiableList(entries);
  }
}
