package dev.colonnade.samples.guide.data;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.colonnade.Entity;
import dev.colonnade.Snapshot;
import dev.colonnade.World;
import dev.colonnade.annotations.Component;
import dev.colonnade.annotations.Default;
import dev.colonnade.annotations.Ecs;
import dev.colonnade.annotations.Resource;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class DataTest {
  // @start region=declare
  record Item(String name, int weight) {}

  @Component
  record Pack(List<Item> items, Map<String, Entity> worn) {}

  @Resource
  static final class Score {
    int points;
    final List<String> feats = new ArrayList<>();
  }

  // @end

  // @start region=default
  @Component
  record Scale(float x, float y) {
    @Default static final Scale ONE = new Scale(1, 1);
  }

  // @end

  @Component
  record Worker(Thread thread) {}

  @Ecs
  interface Game extends World {}

  @Test
  void dataIsRolledBack() {
    Game game = ChunkedGame.builder().resource(new Score()).build();
    // @start region=use
    Entity hero = game.spawn(new Pack(new ArrayList<>(), new HashMap<>()));
    Score score = game.resource(Score.class);
    Snapshot before = game.snapshot();

    game.get(hero, Pack.class).items().add(new Item("rope", 2));
    score.points += 10;
    game.restore(before);

    assertThat(game.get(hero, Pack.class).items()).isEmpty();
    assertThat(score.points).isEqualTo(0);
    // @end
  }

  @Test
  void whatIsNotDataIsFoundAtOnce() {
    assertThat(
            assertThrows(
                IllegalStateException.class, ChunkedGame.builder().requireSaveable()::build))
        .hasMessageThat()
        .contains(
            "Worker.thread is a reference of type java.lang.Thread, which cannot be copied or saved, because it is a type of the JDK that is not data.");
  }
}
