package dev.colonnade.benchmarks.suite;

import static com.google.common.truth.Truth.assertThat;

import dev.colonnade.benchmarks.operation.Age;
import dev.colonnade.benchmarks.operation.Case;
import dev.colonnade.benchmarks.operation.Implementation;
import dev.colonnade.benchmarks.operation.Task;
import dev.colonnade.harness.report.Estimate;
import dev.colonnade.harness.report.Figure;
import dev.colonnade.harness.report.Finding;
import dev.colonnade.harness.report.Report;
import dev.colonnade.harness.report.Run;
import dev.colonnade.harness.report.Section;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import org.junit.jupiter.api.Test;

final class JudgingTest {
  private static final Case MOVE = Case.of(Task.MOVE, Age.FRESH);
  private static final Run RUN = new Run("machine", "JDK 17", "command", "settings", "2026-01-01");
  private static final Case SHOOTER = Case.of(Task.SHOOTER, Age.FRESH);
  private static final Sweep MISSES = new Sweep(Sweep.Axis.ENTITIES, Suite.MISSES);

  private static Sample nanos(double value) {
    return new Sample(Estimate.exactly(value), null);
  }

  @Test
  void thePeerIsTheFastestThatRan() {
    Finding finding =
        Claim.speedAgainstPeers(MOVE)
            .judge(
                Map.of(
                    MOVE,
                    nanos(2),
                    MOVE.on(Implementation.ARRAYS),
                    nanos(1),
                    MOVE.on(Implementation.ASHLEY),
                    nanos(30),
                    MOVE.on(Implementation.FLEKS),
                    nanos(10)))
            .orElseThrow();

    assertThat(finding.estimate().value()).isEqualTo(5);
    assertThat(finding.detail()).isEqualTo("Fleks; 2 of 4 ran");
  }

  @Test
  void aRatioNeedsBothSides() {
    Claim claim = Claim.timeAgainstArrays(MOVE);

    assertThat(claim.judge(Map.of(MOVE, nanos(2)))).isEmpty();
    assertThat(
            claim
                .judge(Map.of(MOVE, nanos(2), MOVE.on(Implementation.ARRAYS), nanos(1)))
                .orElseThrow()
                .estimate()
                .value())
        .isEqualTo(2);
  }

  @Test
  void missesPerSecondComeFromTheSpeedOfAnotherRun() {
    Misses misses = new Misses(Estimate.exactly(3), Estimate.exactly(0.5));
    Section counted = MISSES.reportMisses(Map.of(SHOOTER, misses), "Simulated", RUN, List.of());
    Section timed =
        new Sweep(Sweep.Axis.ENTITIES, Suite.SWEEPS)
            .reportSpeed(Map.of(SHOOTER, nanos(100)), RUN, List.of());

    Report once = Reports.merge(Reports.merge(Reports.empty(), List.of(counted)), List.of(timed));

    Figure rate = once.sections().get(1).figures().get(2);
    assertThat(rate.title()).isEqualTo("Simulated L1 misses, million per second");
    assertThat(rate.at("100,000", "Chunks")).hasValue(Estimate.exactly(30));
    assertThat(Reports.merge(once, List.of(timed))).isEqualTo(once);
  }

  @Test
  void withoutASourceOfMissesThereIsNoNumber() {
    Settings settings =
        new Settings(
            Pace.SMOKE,
            Set.of(),
            Set.of(),
            Set.of(),
            OptionalInt.empty(),
            Jvm.current(),
            List.of(),
            List.of(),
            1);
    List<Section> sections = new ArrayList<>();

    new Measuring(settings, "command", System.out)
        .countMisses(List.of(MISSES), Optional.empty(), sections::add);

    assertThat(sections.get(0).figures()).isEmpty();
    assertThat(sections.get(0).notes().get(0)).startsWith("Not measured");
  }

  @Test
  void aDumpsReadAndWriteMissesAreAdded() throws IOException {
    List<String> dump =
        List.of(
            "events: Ir Dr Dw I1mr D1mr D1mw ILmr DLmr DLmw", "summary: 900 800 700 7 30 10 3 5");

    assertThat(CacheSimulator.parse(dump, 10))
        .isEqualTo(new Misses(Estimate.exactly(4), Estimate.exactly(0.5)));
  }
}
