package dev.colonnade.benchmarks.suite;

import static com.google.common.truth.Truth.assertThat;

import dev.colonnade.benchmarks.operation.Age;
import dev.colonnade.benchmarks.operation.Case;
import dev.colonnade.benchmarks.operation.Implementation;
import dev.colonnade.benchmarks.operation.Task;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

final class RoundsTest {
  private static final Case OWN = Case.of(Task.STATUS, Age.FRESH);
  private static final Case FAST = OWN.on(Implementation.ARTEMIS);
  private static final Case SLOW = OWN.on(Implementation.ASHLEY);

  private final List<Case> order = new ArrayList<>();

  /** Runs two rounds, whose JVMs give these costs in turn. A negative cost is a failure. */
  private Map<Case, Sample> measure(Pace pace, double... costs) {
    Settings settings =
        new Settings(
            pace,
            Set.of(),
            Set.of(),
            Set.of(),
            OptionalInt.of(2),
            Jvm.current(),
            List.of(),
            List.of(),
            1);
    return Rounds.measure(
        List.of(OWN, FAST, SLOW),
        settings,
        c -> {
          double cost = costs[order.size()];
          order.add(c);
          return cost < 0 ? Optional.empty() : Optional.of(new Readings(List.of(cost), List.of()));
        });
  }

  @Test
  void theSidesTakeTurnsAndTheirReadingsArePooled() {
    Map<Case, Sample> samples = measure(Pace.FULL, 1, 2, 90, 3, 2, 90);

    assertThat(order).containsExactly(OWN, FAST, SLOW, OWN, FAST, SLOW).inOrder();
    assertThat(samples.get(OWN).cost().value()).isEqualTo(2);
  }

  @Test
  void onlyAPeerIsDroppedForBeingFarBehindAndItKeepsItsFigure() {
    Map<Case, Sample> samples = measure(Pace.STANDARD, 50, 2, 90, 50, 2);

    assertThat(order).containsExactly(OWN, FAST, SLOW, OWN, FAST).inOrder();
    assertThat(samples.get(SLOW).cost().value()).isEqualTo(90);
  }

  @Test
  void aCaseThatFailsInAnyRoundHasNoFigure() {
    assertThat(measure(Pace.FULL, 1, -1, 3, 1, -1).keySet()).containsExactly(OWN);
  }

  @Test
  void bothSidesOfEveryClaimAreInOneComparison() {
    for (Workload workload : Workload.all()) {
      if (workload instanceof Contest contest) {
        Stream.of(Age.values())
            .flatMap(age -> contest.claims().apply(age).stream())
            .forEach(
                claim ->
                    assertThat(
                            contest.comparisons().stream()
                                .filter(group -> group.contains(claim.subject()))
                                .flatMap(List::stream)
                                .toList())
                        .containsAtLeastElementsIn(claim.cases().toList()));
      }
    }
  }
}
