package dev.colonnade.benchmarks.suite;

import dev.colonnade.benchmarks.operation.Case;
import java.util.List;
import java.util.stream.Stream;

/** One section of the report: the cases that it measures, and what it makes of them. */
public sealed interface Workload permits Contest, Sweep {
  /** Its name on the command line and in JSON. */
  String id();

  /** Its heading. */
  String title();

  /** Its group. */
  Suite suite();

  /** What it measures, in groups whose cases are compared with each other. */
  List<List<Case>> comparisons();

  /** What it measures. */
  default List<Case> cases() {
    return comparisons().stream().flatMap(List::stream).distinct().toList();
  }

  /** Every workload, in the order of the report. */
  static List<Workload> all() {
    return Stream.<List<? extends Workload>>of(
            GameWorkloads.ALL,
            PeerWorkloads.ALL,
            ColonnadeWorkloads.ALL,
            FindingWorkloads.ALL,
            ReplicationWorkloads.ALL,
            InspectorWorkloads.ALL,
            Sweep.all())
        .<Workload>flatMap(List::stream)
        .toList();
  }
}
