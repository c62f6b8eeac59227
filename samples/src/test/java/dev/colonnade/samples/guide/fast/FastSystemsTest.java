package dev.colonnade.samples.guide.fast;

import static com.google.common.truth.Truth.assertThat;

import dev.colonnade.Chunk;
import dev.colonnade.Commands;
import dev.colonnade.Entity;
import dev.colonnade.EntityView;
import dev.colonnade.Lookup;
import dev.colonnade.SystemStats;
import dev.colonnade.World;
import dev.colonnade.annotations.Component;
import dev.colonnade.annotations.Ecs;
import dev.colonnade.annotations.ForEach;
import dev.colonnade.annotations.ForEachChunk;
import dev.colonnade.annotations.Read;
import dev.colonnade.annotations.Resource;
import dev.colonnade.annotations.Schedule;
import dev.colonnade.samples.guide.OnBothLayouts;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;

final class FastSystemsTest {
  @Component
  record Position(float x, float y) {}

  @Resource
  static final class Vertices {
    final float[] xs = new float[20_000];
  }

  static final class Batching {
    // @start region=chunk
    @ForEachChunk
    static void upload(Chunk chunk, @Read PositionColumns positions, Vertices vertices) {
      System.arraycopy(positions.x(), 0, vertices.xs, chunk.offset(), chunk.size());
    }
    // @end
  }

  @Component
  record Chasing(Entity prey) {}

  static final class Hunting {
    // @start region=views
    @ForEach
    static void chase(
        EntityView self,
        ChasingView chasing,
        MutablePosition at,
        Lookup<PositionView> positions,
        Commands commands) {
      PositionView prey = positions.peek(chasing.preyId());
      if (prey == null) {
        commands.remove(self.get(), Chasing.class);
      } else {
        at.addX(Math.signum(prey.x() - at.x()));
      }
    }
    // @end
  }

  @Ecs
  interface Game extends World {
    @Schedule(Batching.class)
    void update();

    @Schedule(Hunting.class)
    void hunt();
  }

  static List<Game> layouts() {
    return List.of(ChunkedGame.create(), AggregatedGame.create());
  }

  @OnBothLayouts
  void hunterFollowsItsPreyUntilThatIsGone(Game game) {
    Entity prey = game.spawn(new Position(5, 0));
    Entity hunter = game.spawn(new Position(0, 0), new Chasing(prey));
    game.hunt();
    game.despawn(prey);
    game.hunt();

    assertThat(game.get(hunter, Position.class)).isEqualTo(new Position(1, 0));
    assertThat(game.has(hunter, Chasing.class)).isFalse();
  }

  @OnBothLayouts
  void offsetsPlaceEachChunkInOneArray(Game game) {
    float[] xs = game.resource(Vertices.class).xs;
    game.spawnEach(xs.length, i -> new Object[] {new Position(i, 0)});
    game.update();

    for (int i = 0; i < xs.length; i++) {
      assertThat(xs[i]).isEqualTo((float) i);
    }
  }

  @OnBothLayouts
  void statsGiveTheCostOfEachSystem(Game game) {
    game.spawnMany(100, new Position(0, 0));
    // @start region=measure
    game.systems().measure(true);
    game.update();
    SystemStats slowest =
        Collections.max(game.stats().systems(), Comparator.comparingLong(SystemStats::nanos));
    // @end

    assertThat(slowest.name()).isEqualTo("Batching.upload");
    assertThat(slowest.entities()).isEqualTo(100);
  }
}
