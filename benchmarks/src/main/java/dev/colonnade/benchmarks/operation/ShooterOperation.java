package dev.colonnade.benchmarks.operation;

import dev.colonnade.WorldBuilder;
import dev.colonnade.benchmarks.game.Heap;
import dev.colonnade.samples.shooter.AggregatedShooter;
import dev.colonnade.samples.shooter.ChunkedShooter;
import dev.colonnade.samples.shooter.Shooter;
import dev.colonnade.samples.shooter.ShooterConfig;
import dev.colonnade.samples.shooter.Shooters;
import dev.colonnade.samples.shooter.data.Callsign;
import dev.colonnade.samples.shooter.data.Player;
import java.util.SplittableRandom;

/** The shooter's whole tick. */
final class ShooterOperation {
  private static final long SEED = 1;
  private static final int AGEING_ROUNDS = 4;
  private static final int MOST_TICKS_TO_REFILL = 600;

  private ShooterOperation() {}

  static Operation setUp(Case c) {
    WorldBuilder<Shooter> builder =
        c.on() == Implementation.COLONNADE ? ChunkedShooter.builder() : AggregatedShooter.builder();
    double deaths = c.entities() * (c.deathPercent() / 100.0);
    Shooter world = Shooters.start(builder, new ShooterConfig(SEED, c.entities(), deaths));
    Heap.settle(c.entities());
    for (int round = 0; c.age() == Age.AGED && round < AGEING_ROUNDS; round++) {
      replaceHalfTheShips(world, round);
      Heap.settle(c.entities());
    }
    return c.task() == Task.INSPECTED_SHOOTER
        ? InspectorOperations.watched(world, world::tick)
        : Steps.of(world::tick, world::checksum, world::close);
  }

  /** Callsigns choose the victims, so that both layouts lose the same ones. */
  private static void replaceHalfTheShips(Shooter world, int round) {
    int population = world.entityCount();
    world.select(Callsign.class).without(Player.class).stream()
        .filter(ship -> loses(world.get(ship, Callsign.class), round))
        .toList()
        .forEach(world::despawn);
    for (int ticks = 0; world.entityCount() < population * 0.98; ticks++) {
      if (ticks == MOST_TICKS_TO_REFILL) {
        throw new IllegalStateException("The shooter did not replace the ships that it lost.");
      }
      world.tick();
    }
  }

  private static boolean loses(Callsign ship, int round) {
    return new SplittableRandom((long) ship.hashCode() * AGEING_ROUNDS + round).nextBoolean();
  }
}
