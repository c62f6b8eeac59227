package dev.colonnade.benchmarks;

import dev.colonnade.WorldBuilder;
import dev.colonnade.harness.Comparison;
import dev.colonnade.harness.Scenario;
import dev.colonnade.samples.shooter.AggregatedShooter;
import dev.colonnade.samples.shooter.ChunkedShooter;
import dev.colonnade.samples.shooter.Shooter;
import dev.colonnade.samples.shooter.ShooterConfig;
import dev.colonnade.samples.shooter.Shooters;
import java.nio.file.Path;

/** The shooter on both layouts: what {@code mvn -q -Pdemo package} runs. */
public final class Demo implements Scenario<Shooter> {
  private static final double DEATHS_PER_ENTITY_AND_SECOND = 0.05;

  @Override
  public WorldBuilder<Shooter> chunked() {
    return ChunkedShooter.builder();
  }

  @Override
  public WorldBuilder<Shooter> aggregated() {
    return AggregatedShooter.builder();
  }

  @Override
  public Shooter populate(WorldBuilder<Shooter> builder, int entities) {
    return Shooters.start(
        builder, new ShooterConfig(1, entities, entities * DEATHS_PER_ENTITY_AND_SECOND));
  }

  @Override
  public void step(Shooter shooter) {
    shooter.tick();
  }

  /** Writes {@code target/report/index.html}, and fails if the checksums differ. */
  public static void main(String[] args) {
    Comparison.of(Demo.class)
        .title("The shooter")
        .command("mvn -q -Pdemo package")
        .entities(10_000, 50_000)
        .warmupSteps(240)
        .steps(60)
        .run(Path.of("target", "report"));
  }
}
