package dev.colonnade.benchmarks.operation;

import java.util.Map;

/**
 * Everything that one JVM measures.
 *
 * @param deathPercent the share of the shooter's entities that die each second
 */
public record Case(Task task, Implementation on, int entities, Age age, int deathPercent) {
  /** A task on Colonnade with 100,000 entities. */
  public static Case of(Task task, Age age) {
    return new Case(task, Implementation.COLONNADE, 100_000, age, task == Task.SHOOTER ? 5 : 0);
  }

  /** The same on another implementation. */
  public Case on(Implementation other) {
    return new Case(task, other, entities, age, deathPercent);
  }

  /** The same with another number of entities. */
  public Case with(int count) {
    return new Case(task, on, count, age, deathPercent);
  }

  /** The same at another rate of deaths. */
  public Case dying(int percent) {
    return new Case(task, on, entities, age, percent);
  }

  /** The same with few entities, to show that it works. */
  public Case tiny() {
    return with(Math.max(Math.min(entities, 200), entities / 500));
  }

  /** Builds and fills the world. */
  public Operation setUp() {
    if (task.script().isPresent()) {
      return GameSuiteOperations.setUp(this);
    }
    if (task == Task.SHOOTER || task == Task.INSPECTED_SHOOTER) {
      return ShooterOperation.setUp(this);
    }
    if (task == Task.INSPECTOR_SEARCH) {
      return InspectorOperations.search(entities);
    }
    if (FindingOperations.TASKS.contains(task)) {
      return FindingOperations.setUp(this);
    }
    if (task == Task.REWIND_COLLECTIONS) {
      return CollectionOperations.setUp(this);
    }
    return on == Implementation.ARRAYS ? ArrayOperations.setUp(this) : GameOperations.setUp(this);
  }

  /** The values of {@link CaseParameters}, by name. */
  public Map<String, String> parameters() {
    return Map.of(
        "task", task.name(),
        "on", on.name(),
        "entities", Integer.toString(entities),
        "age", age.name(),
        "deathPercent", Integer.toString(deathPercent));
  }
}
