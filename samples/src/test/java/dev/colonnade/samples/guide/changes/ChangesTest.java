package dev.colonnade.samples.guide.changes;

import static com.google.common.truth.Truth.assertThat;

import dev.colonnade.Entity;
import dev.colonnade.World;
import dev.colonnade.annotations.Changed;
import dev.colonnade.annotations.Component;
import dev.colonnade.annotations.Ecs;
import dev.colonnade.annotations.ForEach;
import dev.colonnade.annotations.Schedule;
import dev.colonnade.samples.guide.OnBothLayouts;
import java.util.List;

final class ChangesTest {
  @Component
  record Health(int points) {}

  @Component
  record Label(String text) {}

  static final class Labels {
    // @start region=changed
    @ForEach
    @Changed(Health.class)
    static void refresh(Health health, MutableLabel label) {
      label.text(health.points() + " HP");
    }
    // @end
  }

  @Ecs
  interface Game extends World {
    @Schedule(Labels.class)
    void update();
  }

  static List<Game> layouts() {
    return List.of(ChunkedGame.create(), AggregatedGame.create());
  }

  @OnBothLayouts
  void systemSeesEachChangeOnce(Game game) {
    Entity hero = game.spawn(new Health(10), new Label(""));
    game.update();
    assertThat(game.get(hero, Label.class).text()).isEqualTo("10 HP");

    game.set(hero, new Label("untouched"));
    game.update();
    assertThat(game.get(hero, Label.class).text()).isEqualTo("untouched");

    game.lookup(MutableHealth.class).get(hero).points(10);
    game.update();
    assertThat(game.get(hero, Label.class).text()).isEqualTo("10 HP");
  }
}
