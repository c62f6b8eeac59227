package dev.colonnade.samples.guide.threads;

import static com.google.common.truth.Truth.assertThat;

import dev.colonnade.Entity;
import dev.colonnade.Lookup;
import dev.colonnade.Time;
import dev.colonnade.World;
import dev.colonnade.WorldBuilder;
import dev.colonnade.annotations.Component;
import dev.colonnade.annotations.Ecs;
import dev.colonnade.annotations.ForEach;
import dev.colonnade.annotations.Schedule;
import dev.colonnade.samples.guide.OnBothLayouts;
import java.util.List;

final class ThreadsTest {
  // @start region=systems
  @Component
  record Position(float x) {}

  @Component
  record Velocity(float dx) {}

  @Component
  record Follows(Entity leader) {}

  @Component
  record Heat(float degrees) {}

  static final class Convoy {
    @ForEach(parallel = true)
    static void steer(MutableVelocity v, Position p, Follows follows, Lookup<Position> others) {
      v.dx(others.get(follows.leader()).x() - p.x());
    }

    @ForEach(parallel = true)
    static void move(MutablePosition p, Velocity v, Time time) {
      p.addX(v.dx() * time.delta());
    }

    @ForEach
    static void cool(MutableHeat heat, Time time) {
      heat.addDegrees(-time.delta());
    }
  }

  // @end

  @Ecs
  interface Game extends World {
    @Schedule(Convoy.class)
    void update(float delta);
  }

  static List<WorldBuilder<Game>> layouts() {
    return List.of(ChunkedGame.builder(), AggregatedGame.builder());
  }

  @OnBothLayouts
  void anyNumberOfThreadsGivesOneResult(WorldBuilder<Game> builder) {
    // @start region=threads
    try (Game serial = builder.threads(1).build();
        Game threaded = builder.threads(4).build()) {
      play(serial);
      play(threaded);
      assertThat(threaded.checksum()).isEqualTo(serial.checksum());
    }
    // @end
  }

  @OnBothLayouts
  void postedWorkRunsBeforeTheNextStep(WorldBuilder<Game> builder) throws InterruptedException {
    try (Game game = builder.build()) {
      // @start region=post
      Thread loader = new Thread(() -> game.post(world -> world.spawn(new Heat(20))));
      loader.start();
      // @end
      loader.join();
      assertThat(game.entityCount()).isEqualTo(0);

      game.update(1);
      assertThat(game.get(game.select().iterator().next(), Heat.class)).isEqualTo(new Heat(19));
    }
  }

  private static void play(Game game) {
    Entity first = game.spawn(new Position(100));
    Entity last = first;
    for (int i = 0; i < 20_000; i++) {
      last = game.spawn(new Position(i % 7), new Velocity(0), new Follows(last), new Heat(i));
    }
    long before = game.checksum();
    for (int step = 0; step < 5; step++) {
      game.update(0.1f);
    }
    assertThat(game.checksum()).isNotEqualTo(before);
  }
}
