package dev.colonnade.benchmarks.suite;

import static dev.colonnade.benchmarks.suite.Claim.cost;
import static dev.colonnade.benchmarks.suite.Claim.speed;

import dev.colonnade.benchmarks.operation.Age;
import dev.colonnade.benchmarks.operation.Case;
import dev.colonnade.benchmarks.operation.Task;
import java.util.List;
import java.util.Locale;

/** The workloads on indexes, links and neighbours, and their targets. */
final class FindingWorkloads {
  static final List<Contest> ALL = List.of(indexes(), holders(), flock());

  private FindingWorkloads() {}

  private static Contest indexes() {
    return contest(
        "indexes",
        "Keeping an index current",
        "In each step 1% of 100,000 entities get a new tile, or a new target, and a system asks about one. The rival fills a HashMap of lists in each step.",
        speed("Speed of Index against the map", fresh(Task.INDEX), fresh(Task.INDEX_BY_MAP))
            .mustReach(10),
        speed("Speed of Links against the map", fresh(Task.LINKS), fresh(Task.LINKS_BY_MAP))
            .mustReach(10));
  }

  private static Contest holders() {
    return contest(
        "holders",
        "Despawning the holder of a link",
        "A random 1% of 1,000,000 holders are despawned and replaced, one at a time. They all have one target, or there are ten to a target.",
        cost(
            "Time with one target against ten to a target",
            fresh(Task.LEAVE_A_CROWD).with(1_000_000),
            List.of(fresh(Task.LEAVE_A_FEW).with(1_000_000))));
  }

  private static Contest flock() {
    return contest(
        "flock",
        "The flock",
        "A step of the sample flock on one thread, which starts again every 30 steps. The rival copies positions and velocities into a grid of its own, which is sorted by cell and made for a sky of known size.",
        flockOf(10_000),
        flockOf(200_000));
  }

  private static Claim flockOf(int boids) {
    return cost(
            String.format(Locale.ROOT, "Time against the grid, with %,d boids", boids),
            fresh(Task.FLOCK).with(boids),
            List.of(fresh(Task.FLOCK_ON_GRID).with(boids)))
        .mustReach(1.3);
  }

  private static Case fresh(Task task) {
    return Case.of(task, Age.FRESH);
  }

  private static Contest contest(String id, String title, String description, Claim... claims) {
    return new Contest(
        id,
        Suite.FINDING,
        title,
        description,
        age -> age == Age.FRESH ? List.of(claims) : List.of());
  }
}
