package dev.colonnade.inspector;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import com.fasterxml.jackson.databind.JsonNode;
import dev.colonnade.Entity;
import dev.colonnade.Recording;
import dev.colonnade.inspector.Town.Counters;
import dev.colonnade.inspector.Town.Handle;
import dev.colonnade.inspector.Town.Health;
import dev.colonnade.inspector.Town.Name;
import dev.colonnade.inspector.Town.Position;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

final class PlaybackTest extends SessionTest {
  private Entity walker;

  @BeforeEach
  void spawnWalker() {
    walker = town.spawn(new Position(0, 0), new Health(5));
  }

  @Test
  void pausedScheduleStandsWhileOthersAndPostedWorkGoOn() {
    session.post("pause", "schedule", "update");
    town.post(world -> world.set(walker, new Name("posted")));

    town.update(1);
    assertThat(town.has(walker, Name.class)).isTrue();
    town.draw();

    assertThat(x()).isEqualTo(0);
    assertThat(town.resource(Counters.class).frames).isEqualTo(1);
    assertThat(session.inspector.isPaused("update")).isTrue();
    assertThat(session.inspector.isPaused("draw")).isFalse();
  }

  @Test
  void singleStepTakesTheGamesDeltaAndListsItsChanges() {
    session.post("pause", "schedule", "update");
    session.frame = () -> town.update(0.5f);

    session.post("step", "schedule", "update");

    assertThat(x()).isEqualTo(0.5f);
    JsonNode changes = session.get("changes", "search", "position").get("changes");
    assertThat(changes).hasSize(1);
    assertThat(changes.get(0).toString())
        .isEqualTo(
            "{\"entity\":\""
                + Session.id(walker)
                + "\",\"place\":\"Position.x\",\"before\":\"0.0\",\"after\":\"0.5\"}");
  }

  @Test
  void switchedOffSystemDoesNotRun() {
    int number = session.get("systems", "schedule", "update").at("/systems/0/number").asInt();

    session.post("disable", "system", number);
    town.update(1);

    assertThat(x()).isEqualTo(0);
    assertThat(town.systems().isEnabled("Sim.walk")).isFalse();
  }

  @Test
  void ringIsBoundedAndRewindsExactly() {
    session.post("keep", "schedule", "update", "steps", 3);
    List<Long> checksums = new ArrayList<>();
    for (int step = 0; step < 6; step++) {
      town.update(1);
      checksums.add(town.checksum());
    }
    JsonNode history = session.get("history");
    long first = history.get("firstFrame").asLong();
    assertThat(history.get("ticks").toString()).isEqualTo("[\"3\",\"4\",\"5\",\"6\"]");
    assertThat(session.call("POST", "rewind", "frame", first - 1).error())
        .contains("no longer kept");

    session.post("rewind", "frame", first);
    assertThat(town.checksum()).isEqualTo(checksums.get(2));
    session.post("rewind", "frame", first + 1);
    assertThat(session.get("changes").get("tick").asText()).isEqualTo("4");
    town.update(1);
    assertThat(town.checksum()).isEqualTo(checksums.get(3));

    session.post("step", "schedule", "update");
    assertThat(town.checksum()).isEqualTo(checksums.get(4));
    assertThat(session.get("history").get("ticks").toString()).isEqualTo("[\"3\",\"4\",\"5\"]");
  }

  @Test
  void fieldThatPreventsSnapshotsIsNamedAndStopsNoStep() {
    session.post("keep", "schedule", "update", "steps", 3);
    town.set(walker, new Handle(Thread.currentThread()));

    town.update(1);

    assertThat(x()).isEqualTo(1);
    assertThat(session.get("history").get("failure").asText()).contains("Handle.owner");
    assertThat(session.call("POST", "keep", "schedule", "update", "steps", 3).error())
        .contains("Handle.owner");
  }

  @Test
  void failureOfASingleStepGoesToThePageAndNotToTheGame() {
    town.resource(Counters.class).broken = true;
    session.frame = town::draw;

    Session.Reply reply = session.call("POST", "step", "schedule", "update");

    assertThat(reply.status()).isEqualTo(500);
    assertThat(reply.error()).contains("The town is broken.");
  }

  @Test
  void pauseDoesNotHoldBackAReplay() {
    Recording recording = Recording.start(town);
    town.update(1);
    town.update(1);
    recording.stop();
    session.post("pause", "schedule", "update");

    recording.replay(town);

    assertThat(x()).isEqualTo(2);
  }

  @Test
  void closingResumesAndMakesRoomForAnotherInspector() {
    session.post("pause", "schedule", "update");
    assertThat(assertThrows(IllegalStateException.class, () -> Inspector.start(town)))
        .hasMessageThat()
        .contains("already");

    session.inspector.close();
    town.update(1);

    assertThat(x()).isEqualTo(1);
    try (Inspector second = Inspector.start(town)) {
      assertThat(second.uri().getQuery()).isNotEqualTo(session.inspector.uri().getQuery());
    }
  }

  private float x() {
    return town.get(walker, Position.class).x();
  }
}
