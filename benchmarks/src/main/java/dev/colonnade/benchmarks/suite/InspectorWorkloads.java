package dev.colonnade.benchmarks.suite;

import dev.colonnade.benchmarks.operation.Age;
import dev.colonnade.benchmarks.operation.Case;
import dev.colonnade.benchmarks.operation.Task;
import java.util.List;
import java.util.Locale;

/** The workloads on the inspector, and their targets. */
final class InspectorWorkloads {
  static final List<Contest> ALL =
      List.of(
          new Contest(
              "inspector",
              Suite.SHOOTER,
              "An open inspector",
              "The shooter's tick while a client reads the status, a page of entities and one entity twice a second, as the page does.",
              age -> age == Age.FRESH ? List.of(overhead(1_000), overhead(10_000)) : List.of()),
          new Contest(
              "inspector-search",
              Suite.FINDING,
              "A search in the inspector",
              "One page of the entities whose field passes a condition, from the request to the end of the answer. Half of the entities pass. With 1,000,000, the nanoseconds per entity are also the milliseconds per page.",
              age -> age == Age.FRESH ? List.of(search()) : List.of()));

  private InspectorWorkloads() {}

  private static Claim overhead(int entities) {
    Case plain = Case.of(Task.SHOOTER, Age.FRESH).with(entities);
    return Claim.cost(
            String.format(Locale.ROOT, "Time against the tick alone, with %,d entities", entities),
            Case.of(Task.INSPECTED_SHOOTER, Age.FRESH).with(entities).dying(plain.deathPercent()),
            List.of(plain))
        .mustReach(1.05);
  }

  private static Claim search() {
    Case search = Case.of(Task.INSPECTOR_SEARCH, Age.FRESH);
    return Claim.cost(
        "Time for each entity, against a search of 100,000",
        search.with(1_000_000),
        List.of(search));
  }
}
