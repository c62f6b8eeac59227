package dev.colonnade.tests.saving;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;

import dev.colonnade.Entity;
import dev.colonnade.Recording;
import dev.colonnade.tests.saving.Parts.Bag;
import dev.colonnade.tests.saving.Parts.Body;
import dev.colonnade.tests.saving.Parts.Boxed;
import dev.colonnade.tests.saving.Parts.Frozen;
import dev.colonnade.tests.saving.Parts.Label;
import dev.colonnade.tests.saving.Parts.Mood;
import dev.colonnade.tests.saving.Parts.Primitives;
import dev.colonnade.tests.saving.Parts.Rules;
import dev.colonnade.tests.saving.Parts.Score;
import dev.colonnade.tests.saving.Parts.Target;
import dev.colonnade.tests.saving.Parts.Team;
import dev.colonnade.tests.saving.Parts.Vec;
import dev.colonnade.tests.support.Layout;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;

/** Files of format version 1, which every later release must open. Never write them again. */
class VersionOneTest {
  private static final Entity HERO = new Entity(1L << 32);
  private static final Entity SQUIRE = new Entity(2L << 32 | 1);
  private static final Entity FALLEN = new Entity(1L << 32 | 2);

  private static byte[] fixture(String name) throws IOException {
    try (InputStream in = VersionOneTest.class.getResourceAsStream("version1/" + name)) {
      return in.readAllBytes();
    }
  }

  @EachLayoutAndFormat
  void worldOpens(Layout layout, Format format) throws IOException {
    Sandbox world =
        format.load(
            Sandboxes.create(layout),
            fixture(format == Format.BINARY ? "world.save" : "world.json"));

    assertThat(world.entityCount()).isEqualTo(2);
    assertThat(world.get(HERO, Primitives.class))
        .isEqualTo(
            new Primitives(true, (byte) -1, (short) 2, 'ž', -4, Long.MIN_VALUE, Float.NaN, -0.0));
    assertThat(world.get(HERO, Boxed.class))
        .isEqualTo(new Boxed(false, (byte) 1, (short) 2, 'c', null, 5L, 6f, 7.0));
    assertThat(world.get(HERO, Body.class)).isEqualTo(new Body(new Vec(1, 2), new Vec(3, 4)));
    assertThat(world.get(HERO, Bag.class).items).containsExactly("rope", "torch");
    assertThat(world.get(HERO, Team.class)).isEqualTo(Team.DEEP_BLUE);
    assertThat(world.get(SQUIRE, world.variant(Label.class, "cs")))
        .isEqualTo(new Label("Ahoj 🐎", Mood.ANGRY));
    assertThat(world.get(SQUIRE, Worlds.mana(world)).getEntity("source")).isEqualTo(HERO);
    assertThat(world.get(SQUIRE, Target.class).entity()).isEqualTo(FALLEN);
    assertThat(world.has(SQUIRE, Frozen.class)).isTrue();
    assertThat(world.children(HERO)).containsExactly(SQUIRE);
    assertThat(world.resource(Rules.class)).isEqualTo(new Rules(3, HERO));
    assertThat(world.resource(Score.class).total).isEqualTo(3);
    assertThat(world.systems().isEnabled("Play.move")).isFalse();
    assertThat(world.spawn()).isEqualTo(new Entity(2L << 32 | 2));
  }

  @EachLayout
  void recordingReplays(Layout layout) throws IOException {
    Recording recording = Recording.load(new ByteArrayInputStream(fixture("run.recording")));

    Recording.Result result = recording.replay(Sandboxes.create(layout));

    assertWithMessage("%s", result).that(result.matches()).isTrue();
    assertThat(result.steps()).isEqualTo(recording.steps());
    assertThat(result.steps()).isGreaterThan(10);
  }
}
