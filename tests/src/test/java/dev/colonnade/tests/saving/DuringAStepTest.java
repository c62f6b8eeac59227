package dev.colonnade.tests.saving;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.colonnade.Entity;
import dev.colonnade.LoadException;
import dev.colonnade.Prefabs;
import dev.colonnade.Recording;
import dev.colonnade.Snapshot;
import dev.colonnade.World;
import dev.colonnade.tests.saving.stage.Stage;
import dev.colonnade.tests.support.Layout;
import dev.colonnade.tests.support.Script;
import java.io.ByteArrayInputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

class DuringAStepTest {
  private static void inAStep(Stage world, Consumer<World> work) {
    world.resource(Script.class).direct(work);
    world.update(0.1f);
  }

  private static Prefabs troupe(Stage world) {
    String file =
        "{\"prop\": {\"components\": {\"Prop\": {}}}, \"lead\": {\"children\": [\"prop\","
            + " \"prop\"]}}";
    return Prefabs.load(world, new ByteArrayInputStream(file.getBytes(UTF_8)), "troupe.json");
  }

  @EachLayoutAndFormat
  void loadAndRestoreAreRefusedAndNamePost(Layout layout, Format format) {
    Stage world = layout.create(Stage.class);
    world.systems().disable(Stage.Crew.class);
    byte[] empty = format.save(world);
    Snapshot snapshot = world.snapshot();
    world.spawn(new Stage.Prop());

    for (Consumer<World> work :
        List.<Consumer<World>>of(
            own -> format.load(own, empty),
            own -> own.restore(snapshot),
            format::save,
            Recording::start)) {
      assertThat(assertThrows(IllegalStateException.class, () -> inAStep(world, work)))
          .hasMessageThat()
          .contains("world.post");
    }
    assertThat(world.entityCount()).isEqualTo(1);

    world.post(own -> format.load(own, empty));
    world.update(0f);
    assertThat(world.entityCount()).isEqualTo(0);
  }

  @EachLayoutAndFormat
  void systemThatTakesTheWorldMayMerge(Layout layout, Format format) {
    Stage world = layout.create(Stage.class);
    world.spawn(new Stage.Prop());
    byte[] saved = format.save(world);

    inAStep(world, own -> format.merge(own, saved));

    assertThat(world.entityCount()).isEqualTo(2);
  }

  @EachLayout
  void systemSpawnsAPrefabThroughCommands(Layout layout) {
    Stage world = layout.create(Stage.class);
    Prefabs prefabs = troupe(world);
    List<Entity> made = new ArrayList<>();
    world
        .resource(Script.class)
        .commands(
            commands -> {
              made.add(prefabs.spawn(commands, "lead", new Stage.Prop()));
              assertThat(world.entityCount()).isEqualTo(0);
              assertThat(assertThrows(IllegalStateException.class, () -> prefabs.spawn("lead")))
                  .hasMessageThat()
                  .contains("Commands");
            });

    world.update(0.1f);

    assertThat(world.children(made.get(0))).hasSize(2);
    assertThat(world.select(Stage.Prop.class).count()).isEqualTo(3);
  }

  @EachLayout
  void replayRunsAddHooksForTheirOutsideEffectsAlone(Layout layout) {
    Stage world = layout.create(Stage.class);
    Entity actor = world.spawn(new Stage.Actor(0));
    Recording recording = Recording.start(world);
    world.update(0.2f);
    recording.stop();
    Stage replayed = layout.create(Stage.class);

    assertThat(recording.replay(replayed).matches()).isTrue();

    assertThat(replayed.resource(Stage.Wardrobe.class).costumes).isEqualTo(1);
    assertThat(replayed.get(actor, Stage.Actor.class).lines()).isEqualTo(6);
    assertThat(replayed.spawn()).isEqualTo(world.spawn());
  }

  @EachLayout
  void workPostedBySystemsOrFromOutsideHappensOnceAndBetweenTheSameSteps(Layout layout) {
    Stage world = layout.create(Stage.class);
    world.spawn(new Stage.Actor(0));
    Recording recording = Recording.start(world);
    world.post(first -> first.post(second -> second.send(new Stage.Cue(10))));
    for (float delta : new float[] {0.5f, 0.1f, 0.01f, 0.4f}) {
      world.update(delta);
    }
    recording.stop();

    Recording.Result result = recording.replay(layout.create(Stage.class));

    assertWithMessage("%s", result).that(result.matches()).isTrue();
    assertThat(result.steps()).isEqualTo(10);
  }

  @EachLayout
  void replayRepeatsACrash(Layout layout) {
    Stage world = layout.create(Stage.class);
    world.spawn(new Stage.Actor(0));
    Recording recording = Recording.start(world);
    world.send(new Stage.Cue(0));
    assertThrows(ArithmeticException.class, () -> world.update(0.1f));
    recording.stop();

    assertThrows(ArithmeticException.class, () -> recording.replay(layout.create(Stage.class)));
  }

  @EachLayout
  void eventThatCannotBeRecordedIsRefusedWithTheFix(Layout layout) {
    Stage world = layout.create(Stage.class);
    Recording.start(world);

    assertThat(
            assertThrows(
                IllegalStateException.class, () -> world.send(new Stage.Letter(List.of()))))
        .hasMessageThat()
        .containsMatch("Letter.words.*codec");
  }

  @EachLayout
  void recordingOfAnotherProgramIsRefused(Layout layout) {
    Stage world = layout.create(Stage.class);
    Entity prop = world.spawn(new Stage.Prop());
    Recording recording = Recording.start(Worlds.midGame(layout));

    assertThrows(LoadException.class, () -> recording.replay(world));

    assertThat(world.has(prop, Stage.Prop.class)).isTrue();
  }
}
