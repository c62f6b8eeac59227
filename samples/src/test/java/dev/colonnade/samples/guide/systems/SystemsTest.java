package dev.colonnade.samples.guide.systems;

import static com.google.common.truth.Truth.assertThat;

import dev.colonnade.Disabled;
import dev.colonnade.Entity;
import dev.colonnade.World;
import dev.colonnade.WorldBuilder;
import dev.colonnade.annotations.Component;
import dev.colonnade.annotations.Ecs;
import dev.colonnade.annotations.ForEach;
import dev.colonnade.annotations.Maybe;
import dev.colonnade.annotations.Once;
import dev.colonnade.annotations.Schedule;
import dev.colonnade.annotations.SortedBy;
import dev.colonnade.annotations.Without;
import dev.colonnade.samples.guide.OnBothLayouts;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

final class SystemsTest {
  @Component
  record Health(int points) {}

  @Component
  record Armour(int points) {}

  @Component
  record Burning(int damage) {}

  @Component
  record Wet() {}

  @Component
  record Sprite(String image, int layer) {}

  // @start region=each
  static final class Fire {
    @ForEach
    @Without(Wet.class)
    static void burn(MutableHealth health, Burning fire, @Maybe Armour armour) {
      int blocked = armour == null ? 0 : armour.points();
      health.addPoints(-Math.max(0, fire.damage() - blocked));
    }
  }

  // @end

  // @start region=sorted
  static final class Painter {
    final List<String> painted = new ArrayList<>();

    @Once
    void wipe() {
      painted.clear();
    }

    @ForEach
    @SortedBy(component = Sprite.class, field = "layer")
    void paint(Sprite sprite) {
      painted.add(sprite.image());
    }
  }

  // @end

  @Ecs
  interface Game extends World {
    @Schedule({Fire.class, Painter.class})
    void update();
  }

  static List<WorldBuilder<Game>> layouts() {
    return List.of(ChunkedGame.builder(), AggregatedGame.builder());
  }

  @OnBothLayouts
  void parametersAndFiltersChooseTheEntities(WorldBuilder<Game> builder) {
    try (Game game = builder.build()) {
      Entity bare = game.spawn(new Health(10), new Burning(3));
      Entity knight = game.spawn(new Health(10), new Burning(3), new Armour(2));
      Entity wet = game.spawn(new Health(10), new Burning(3), new Wet());
      Entity hidden = game.spawn(new Health(10), new Burning(3), new Disabled());
      game.update();

      assertThat(
              Stream.of(bare, knight, wet, hidden)
                  .map(e -> game.get(e, Health.class).points())
                  .toList())
          .containsExactly(7, 9, 10, 10)
          .inOrder();
    }
  }

  @OnBothLayouts
  void sortTiesGoByEntityIndex(WorldBuilder<Game> builder) {
    Painter painter = new Painter();
    try (Game game = builder.systems(painter).build()) {
      Entity gone = game.spawn(new Sprite("gone", 1));
      game.spawn(new Sprite("older", 1));
      game.spawn(new Sprite("ground", 0));
      game.despawn(gone);
      game.spawn(new Sprite("newer, in the freed slot", 1));
      game.update();

      assertThat(painter.painted)
          .containsExactly("ground", "newer, in the freed slot", "older")
          .inOrder();
    }
  }
}
