package dev.colonnade.tests.saving;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.colonnade.Entity;
import dev.colonnade.LoadException;
import dev.colonnade.Recording;
import dev.colonnade.tests.saving.Parts.Flash;
import dev.colonnade.tests.saving.Parts.Frozen;
import dev.colonnade.tests.saving.Parts.Health;
import dev.colonnade.tests.saving.Parts.Hit;
import dev.colonnade.tests.saving.Parts.Rules;
import dev.colonnade.tests.saving.Parts.Score;
import dev.colonnade.tests.support.Internals;
import dev.colonnade.tests.support.Layout;
import dev.colonnade.tests.support.Saves;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.io.TempDir;

class RecordingTest {
  @TempDir Path folder;

  /** Plays 30 frames with every kind of input. Only {@code victim} ties it to one layout's ids. */
  private static void playWithInputs(Sandbox world, Entity victim) {
    for (int frame = 0; frame < 30; frame++) {
      switch (frame) {
        case 3 -> world.send(new Hit(victim, 4));
        case 8 -> world.setResource(new Rules(5, Entity.NONE));
        case 12 -> world.systems().disable(Sandbox.Watch.class);
        case 15 -> world.systems().enable("Watch.hits");
        case 18 -> world.post(posted -> posted.setResource(new Rules(2, Entity.NONE)));
        case 20 -> world.systems().run("Play.move", 0.5f);
        case 22 -> world.systems().enable("Watch");
        default -> world.draw();
      }
      world.update(0.011f * (frame % 5));
    }
  }

  private Recording throughAFile(Recording recording) {
    recording.save(folder.resolve("run"));
    return Recording.load(folder.resolve("run"));
  }

  @EachLayout
  void replayFromMidGameRepeatsIdsOrderAndState(Layout layout) {
    for (int frames = 0; frames < 6; frames++) {
      Sandbox world = Worlds.churn(Worlds.midGame(layout), frames, 100);
      Worlds.play(world, frames);
      Entity victim = world.spawn(new Health(500), new Flash());
      world.send(new Hit(victim, 1));
      Recording recording = Recording.start(world);
      playWithInputs(world, victim);
      recording.stop();
      Sandbox replayed = Worlds.churn(Worlds.midGame(layout), 99, 50);

      Recording.Result result = throughAFile(recording).replay(replayed);

      assertWithMessage("%s", result).that(result.matches()).isTrue();
      assertThat(result.steps()).isEqualTo(recording.steps());
      assertThat(Worlds.contents(replayed)).isEqualTo(Worlds.contents(world));
    }
  }

  @EachLayout
  void orderIndependentGameReplaysOnTheOtherLayout(Layout layout) {
    Sandbox world = Worlds.midGame(layout);
    Recording recording = Recording.start(world);
    playWithInputs(world, Entity.NONE);
    recording.stop();
    Sandbox other = Sandboxes.onOtherLayout(layout);

    assertThat(recording.replay(other).matches()).isTrue();
    assertThat(other.resource(Score.class).total).isEqualTo(world.resource(Score.class).total);
  }

  @EachLayout
  void replayStopsAtTheFirstStepThatDiffers(Layout layout) {
    Sandbox world = Worlds.midGame(layout);
    Recording recording = Recording.start(world);
    for (int step = 1; step <= 10; step++) {
      if (step == 7) {
        world.spawn(new Frozen());
      }
      world.update(0.02f);
    }
    recording.stop();
    List<Integer> seen = new ArrayList<>();

    Recording.Result result = throughAFile(recording).replay(Sandboxes.create(layout), seen::add);

    assertThat(result.firstDifference()).hasValue(7);
    assertThat(result.toString()).containsMatch("step 7.*update.*outside");
    assertThat(seen).containsExactly(1, 2, 3, 4, 5, 6, 7).inOrder();
  }

  @EachLayout
  void mutableResourceIsRecordedAsItWasWhenSet(Layout layout) {
    Sandbox world = Worlds.midGame(layout);
    Recording recording = Recording.start(world);
    world.setResource(new Score());
    Worlds.play(world, 5);
    recording.stop();
    Worlds.play(world, 1);

    assertThat(recording.steps()).isEqualTo(9);
    for (int replay = 0; replay < 2; replay++) {
      Sandbox replayed = Sandboxes.create(layout);
      recording.replay(replayed);
      Worlds.play(replayed, 1);
      assertThat(Worlds.contents(replayed)).isEqualTo(Worlds.contents(world));
    }
  }

  @EachLayout
  void worldHasOneRecordingAtATime(Layout layout) {
    Sandbox world = Sandboxes.create(layout);
    Recording recording = Recording.start(world);

    assertThrows(IllegalStateException.class, () -> Recording.start(world));
    assertThrows(IllegalStateException.class, () -> recording.replay(world));
    recording.stop();
    assertThat(Recording.start(world).steps()).isEqualTo(0);
  }

  @EachLayout
  void badRecordingChangesNothing(Layout layout) throws IOException {
    Sandbox world = Worlds.midGame(layout);
    Recording recording = Recording.start(world);
    playWithInputs(world, Entity.NONE);
    recording.stop();
    throughAFile(recording);
    byte[] file = Files.readAllBytes(folder.resolve("run"));
    Random random = new Random(8);

    assertThat(assertThrows(LoadException.class, () -> world.load(folder.resolve("run"))))
        .hasMessageThat()
        .contains("Recording.load");
    int refused = 0;
    for (int round = 0; round < 150; round++) {
      byte[] mutated = file.clone();
      mutated[random.nextInt(Saves.HEADER_BYTES, file.length)] = (byte) random.nextInt();
      byte[] before = Format.BINARY.save(world);
      try {
        Recording.load(new ByteArrayInputStream(Saves.reseal(mutated))).replay(world);
        Internals.checkInvariants(world);
      } catch (LoadException refusal) {
        refused++;
        assertWithMessage("round %s", round).that(Format.BINARY.save(world)).isEqualTo(before);
      }
    }
    assertThat(refused).isGreaterThan(15);
  }
}
