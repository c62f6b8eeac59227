package dev.colonnade.benchmarks.operation;

import dev.colonnade.Entity;
import dev.colonnade.Snapshot;
import dev.colonnade.World;
import dev.colonnade.benchmarks.colonnade.gridflock.ChunkedGridFlock;
import dev.colonnade.benchmarks.colonnade.gridflock.GridFlock;
import dev.colonnade.benchmarks.colonnade.keys.ChunkedIndexed;
import dev.colonnade.benchmarks.colonnade.keys.ChunkedMapped;
import dev.colonnade.benchmarks.colonnade.keys.Keys;
import dev.colonnade.samples.flock.ChunkedFlock;
import dev.colonnade.samples.flock.Flock;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.function.Consumer;
import java.util.function.IntFunction;

/** Finding entities through Colonnade's indexes, and as a game would without them. */
final class FindingOperations {
  static final Set<Task> TASKS =
      EnumSet.of(
          Task.INDEX,
          Task.INDEX_BY_MAP,
          Task.LINKS,
          Task.LINKS_BY_MAP,
          Task.FLOCK,
          Task.FLOCK_ON_GRID,
          Task.LEAVE_A_CROWD,
          Task.LEAVE_A_FEW);

  private static final int STEPS_OF_A_FLIGHT = 30;

  private FindingOperations() {}

  static Operation setUp(Case c) {
    return switch (c.task()) {
      case INDEX -> keys(ChunkedIndexed.create(), Keys.Steps::byValue, c.entities());
      case INDEX_BY_MAP -> keys(ChunkedMapped.create(), Keys.Steps::byValue, c.entities());
      case LINKS -> keys(ChunkedIndexed.create(), Keys.Steps::byLink, c.entities());
      case LINKS_BY_MAP -> keys(ChunkedMapped.create(), Keys.Steps::byLink, c.entities());
      case LEAVE_A_CROWD -> leave(c.entities(), c.entities());
      case LEAVE_A_FEW -> leave(c.entities(), 10);
      case FLOCK -> flock(c.entities());
      default -> flockOnGrid(c.entities());
    };
  }

  private static Operation keys(Keys.Steps world, Consumer<Keys.Steps> step, int count) {
    Keys.Units units = world.resource(Keys.Units.class);
    units.spawn(world, count);
    return Steps.of(() -> step.accept(world), () -> units.answers + world.checksum(), world::close);
  }

  /** Replaces a random 1% of the holders, one at a time. */
  private static Operation leave(int holders, int perTarget) {
    World world = ChunkedIndexed.create();
    List<Entity> lords = world.spawnMany(holders / perTarget);
    Entity[] vassals = new Entity[holders];
    IntFunction<Entity> spawn = i -> world.spawn(new Keys.Lord(lords.get(i % lords.size())));
    Arrays.setAll(vassals, spawn);
    SplittableRandom random = new SplittableRandom(1);
    Runnable replace =
        () -> {
          for (int done = 0; done < holders / 100; done++) {
            int i = random.nextInt(holders);
            world.despawn(vassals[i]);
            vassals[i] = spawn.apply(i);
          }
        };
    return Steps.of(replace, world::entityCount, world::close);
  }

  private static Operation flock(int boids) {
    Flock flock = Flock.start(ChunkedFlock.builder(), boids);
    return flying(flock, flock::tick, Flock.Position.class);
  }

  private static Operation flockOnGrid(int boids) {
    try (Flock model = Flock.start(ChunkedFlock.builder(), boids)) {
      GridFlock flock =
          ChunkedGridFlock.builder()
              .resource(new GridFlock.Sky(model.resource(Flock.Sky.class).side()))
              .build();
      for (Entity boid : model.select()) {
        Flock.Position at = model.get(boid, Flock.Position.class);
        Flock.Velocity velocity = model.get(boid, Flock.Velocity.class);
        flock.spawn(
            new GridFlock.Position(at.x(), at.y()),
            new GridFlock.Velocity(velocity.dx(), velocity.dy()));
      }
      return flying(flock, flock::tick, GridFlock.Position.class);
    }
  }

  /** Boids crowd together over time, so the faster side would get the harder work if it went on. */
  private static Operation flying(World flock, Runnable tick, Class<?> position) {
    Snapshot start = flock.snapshot();
    int[] steps = {0};
    Runnable step =
        () -> {
          if (++steps[0] % STEPS_OF_A_FLIGHT == 0) {
            flock.restore(start);
          }
          tick.run();
        };
    return Steps.of(step, () -> digest(flock, position), flock::close);
  }

  private static long digest(World flock, Class<?> position) {
    return flock.select().stream().mapToLong(boid -> flock.get(boid, position).hashCode()).sum();
  }
}
