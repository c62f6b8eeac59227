package dev.colonnade.samples.guide.hierarchy;

import static com.google.common.truth.Truth.assertThat;

import dev.colonnade.Entity;
import dev.colonnade.World;
import dev.colonnade.annotations.Component;
import dev.colonnade.annotations.Ecs;
import dev.colonnade.annotations.ForEach;
import dev.colonnade.annotations.FromParent;
import dev.colonnade.annotations.ParentsFirst;
import dev.colonnade.annotations.Schedule;
import dev.colonnade.samples.guide.OnBothLayouts;
import java.util.List;

final class HierarchyTest {
  @Component
  record Position(float x, float y) {}

  @Component
  record Offset(float x, float y) {}

  static final class Transforms {
    // @start region=follow
    @ForEach
    @ParentsFirst
    static void follow(MutablePosition own, Offset offset, @FromParent Position parent) {
      own.x(parent.x() + offset.x());
      own.y(parent.y() + offset.y());
    }
    // @end
  }

  @Ecs
  interface Game extends World {
    @Schedule(Transforms.class)
    void update();
  }

  static List<Game> layouts() {
    return List.of(ChunkedGame.create(), AggregatedGame.create());
  }

  @OnBothLayouts
  void descendantsFollowTheRootAndDieWithIt(Game game) {
    // @start region=use
    Entity barrel = game.spawn(new Position(0, 0), new Offset(1, 0));
    Entity turret = game.spawn(new Position(0, 0), new Offset(0, 2));
    Entity tank = game.spawn(new Position(10, 10));
    game.setParent(barrel, turret);
    game.setParent(turret, tank);

    game.update();
    assertThat(game.get(barrel, Position.class)).isEqualTo(new Position(11, 12));

    game.despawn(tank);
    assertThat(game.isAlive(barrel)).isFalse();
    // @end
  }
}
