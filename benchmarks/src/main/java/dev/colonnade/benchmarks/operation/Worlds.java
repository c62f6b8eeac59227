package dev.colonnade.benchmarks.operation;

import dev.colonnade.benchmarks.colonnade.AggregatedArena;
import dev.colonnade.benchmarks.colonnade.ChunkedArena;
import dev.colonnade.benchmarks.colonnade.ColonnadeContender;
import dev.colonnade.benchmarks.game.Contender;
import dev.colonnade.benchmarks.game.Population;
import dev.colonnade.benchmarks.game.Program;
import dev.colonnade.benchmarks.game.Traits;
import dev.colonnade.benchmarks.peers.ArtemisContender;
import dev.colonnade.benchmarks.peers.AshleyContender;
import dev.colonnade.benchmarks.peers.DominionContender;
import dev.colonnade.benchmarks.peers.fleks.FleksContender;
import java.util.SplittableRandom;

/** Builds and fills the world of a case. */
final class Worlds {
  private static final int ENTITIES_PER_FRAGMENT = 10;
  private static final int FLEKS_DEFAULT_CAPACITY = 512;

  private Worlds() {}

  static Population population(Case c) {
    int cooldown = 1 << Traits.COOLDOWN;
    return switch (c.task()) {
      case FRAGMENTED_MOVE ->
          new Population(
              c.entities(), slot -> (slot / ENTITIES_PER_FRAGMENT) << Traits.FIRST_FILLER);
      // Any of the 16 sets of traits that systems use, in no order that a predictor could learn.
      case FRAME, PARALLEL_FRAME, PARALLEL_FRAME_ON_TWO ->
          new Population(c.entities(), slot -> new SplittableRandom(slot).nextInt(16));
      case WILDFIRE -> new Population(c.entities(), slot -> cooldown);
      default -> Population.plain(c.entities());
    };
  }

  static Contender filled(Case c) {
    Population population = population(c);
    Contender world = empty(c, population.slots());
    // Slots are read in order, so filling them at random makes the reads random.
    population.fill(world, c.task() == Task.RANDOM_READ || c.task() == Task.SPARSE_RANDOM_READ);
    if (c.age() == Age.AGED) {
      population.age(world);
    }
    return world;
  }

  private static Contender empty(Case c, int slots) {
    Program program =
        switch (c.task()) {
          case FRAME -> Program.FRAME;
          case WILDFIRE -> Program.WILDFIRE;
          default -> Program.MOVE;
        };
    int threads = c.task() == Task.ORBIT_ON_TWO || c.task() == Task.PARALLEL_FRAME_ON_TWO ? 2 : 1;
    // Fleks gives every type an array of its capacity, so a user who minds memory leaves it small.
    int fleksCapacity = c.task() == Task.HEAP ? FLEKS_DEFAULT_CAPACITY : slots;
    return switch (c.on()) {
      case COLONNADE ->
          new ColonnadeContender(ChunkedArena.builder().threads(threads), program, slots);
      case AGGREGATION ->
          new ColonnadeContender(AggregatedArena.builder().threads(threads), program, slots);
      case ARTEMIS -> new ArtemisContender(program, slots);
      case ASHLEY -> new AshleyContender(program, slots);
      case DOMINION -> new DominionContender(program, slots);
      case FLEKS -> new FleksContender(program, slots, fleksCapacity);
      case ARRAYS -> throw new IllegalArgumentException("Arrays are not a world: " + c);
    };
  }
}
