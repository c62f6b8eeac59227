package dev.colonnade.tests.unsaved.namesake;

import static com.google.common.truth.Truth.assertThat;
import static dev.colonnade.tests.support.Saves.load;
import static dev.colonnade.tests.support.Saves.prefabs;
import static dev.colonnade.tests.support.Saves.save;

import dev.colonnade.Entity;
import dev.colonnade.World;
import dev.colonnade.annotations.Component;
import dev.colonnade.annotations.Ecs;
import dev.colonnade.annotations.ForEach;
import dev.colonnade.annotations.Schedule;
import dev.colonnade.annotations.Without;
import dev.colonnade.tests.support.Log;
import dev.colonnade.tests.support.WorldTest;
import dev.colonnade.tests.unsaved.namesake.NamesakeTest.Editor;
import org.junit.jupiter.api.Test;

/** A program whose own component is called Unsaved. */
final class NamesakeTest extends WorldTest<Editor> {
  @Component
  record Unsaved(int edits) {}

  static final class Listing {
    @ForEach
    @Without(dev.colonnade.Unsaved.class)
    static void list(Unsaved unsaved, Log log) {
      log.add(unsaved);
    }
  }

  @Ecs
  interface Editor extends World {
    @Schedule(Listing.class)
    void update();
  }

  NamesakeTest() {
    super(Editor.class);
  }

  @Test
  void ownComponentIsSavedAndWorksBesideTheTag() {
    Entity document = world.spawn(new Unsaved(1));
    world.spawn(new Unsaved(2), new dev.colonnade.Unsaved());

    world.update();
    load(world, save(world));

    assertThat(logged()).containsExactly(new Unsaved(1));
    assertThat(world.select(Unsaved.class)).containsExactly(document);
  }

  @Test
  void ownComponentHasTheShortName() {
    Entity entity =
        prefabs(
                world,
                """
            {"both": {"components": {"Unsaved": {"edits": 3}, "dev.colonnade.Unsaved": {}}}}
            """)
            .spawn("both");

    assertThat(world.get(entity, world.component("Unsaved"))).isEqualTo(new Unsaved(3));
    assertThat(world.has(entity, dev.colonnade.Unsaved.class)).isTrue();
  }
}
