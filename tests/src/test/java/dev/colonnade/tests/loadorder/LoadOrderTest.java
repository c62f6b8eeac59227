package dev.colonnade.tests.loadorder;

import static com.google.common.truth.Truth.assertThat;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.colonnade.Entity;
import dev.colonnade.World;
import dev.colonnade.annotations.Changed;
import dev.colonnade.annotations.Component;
import dev.colonnade.annotations.Ecs;
import dev.colonnade.annotations.ForEach;
import dev.colonnade.annotations.Schedule;
import dev.colonnade.tests.support.Internals;
import dev.colonnade.tests.support.WorldTest;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A loaded world goes on in the order of the one that was saved, which saving does not disturb. */
class LoadOrderTest extends WorldTest<LoadOrderTest.Game> {
  @Component
  record Label(String text) {}

  @Component
  record Heavy() {}

  @Component(sparse = true)
  record Lit(int level) {}

  static final class Watch {
    private Watch() {}

    @ForEach
    @Changed(Label.class)
    static void notice(Label unused) {}
  }

  @Ecs(include = {Heavy.class, Lit.class})
  interface Game extends World {
    @Schedule(Watch.class)
    void update();
  }

  LoadOrderTest() {
    super(Game.class);
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void savedLoadedAndUntouchedWorldsShareAFuture(boolean json) {
    for (int seed = 0; seed < 20; seed++) {
      int crowd = seed == 0 ? Internals.MAX_ROWS - 5 : 10;
      Game saved = open(builder());
      Game untouched = open(builder());
      Game loaded = open(builder());
      for (Game each : List.of(saved, untouched)) {
        each.spawnMany(crowd, new Label("first"));
        change(each, new Random(seed));
      }
      ByteArrayOutputStream file = new ByteArrayOutputStream();
      if (json) {
        saved.saveJson(file);
        loaded.loadJson(new ByteArrayInputStream(file.toByteArray()));
      } else {
        saved.save(file);
        loaded.load(new ByteArrayInputStream(file.toByteArray()));
      }
      Internals.checkInvariants(loaded);

      for (Game each : List.of(saved, untouched, loaded)) {
        change(each, new Random(-seed));
        assertThat(each.select().stream().toList()).isEqualTo(saved.select().stream().toList());
        assertThat(each.checksum()).isEqualTo(saved.checksum());
      }
    }
  }

  @Test
  void gapsThatDoNotFitAnEditedFileAreIgnored() {
    List<Entity> all = world.spawnMany(3, new Label("a"));
    ByteArrayOutputStream file = new ByteArrayOutputStream();
    world.saveJson(file);
    String edited =
        file.toString(UTF_8)
            .replace(
                "\"gaps\": []",
                """
        "gaps": [{"beside": "0v1", "rows": [2000000000]}, {"beside": "9v9", "rows": [0]}]
        """);

    world.loadJson(new ByteArrayInputStream(edited.getBytes(UTF_8)));

    assertThat(edited).contains("beside");
    assertThat(world.select()).containsExactlyElementsIn(all).inOrder();
  }

  private static void change(Game game, Random random) {
    for (int i = 0; i < 60; i++) {
      Entity any = Internals.entityAt(game, random.nextInt(Internals.indexCount(game)));
      switch (any.isNone() ? 0 : random.nextInt(6)) {
        case 0, 1 -> game.spawn(new Label("new " + i));
        case 2 -> game.despawn(any);
        case 3 -> game.set(any, new Heavy());
        case 4 -> game.remove(any, Heavy.class);
        default -> game.set(any, new Lit(i));
      }
    }
  }
}
