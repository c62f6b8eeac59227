package dev.colonnade.inspector;

import static com.google.common.truth.Truth.assertThat;

import dev.colonnade.Entity;
import dev.colonnade.Recording;
import dev.colonnade.Snapshot;
import dev.colonnade.SyncCheck;
import dev.colonnade.World;
import dev.colonnade.inspector.Workshop.Floor;
import dev.colonnade.inspector.Workshop.Fuse;
import dev.colonnade.inspector.Workshop.Gauge;
import dev.colonnade.inspector.Workshop.Heat;
import dev.colonnade.inspector.Workshop.Journal;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;

/** Pausing, stepping and rewinding beside posted work, replays, sync checks and failures. */
final class InterplayTest extends WorkshopTest {
  @Test
  void singleStepComesAfterTheWorkThatTheLastStepPosted() {
    List<CompletableFuture<Session.Reply>> replies = new ArrayList<>();
    journal().duringStep = () -> replies.add(session.queue("step", "schedule", "update"));
    shop.update();
    journal().duringStep = () -> {};
    session.frame = shop::update;

    session.playUntil(replies.get(0));

    assertThat(journal().entries.subList(0, 3)).containsExactly("step", "job", "step").inOrder();
  }

  @Test
  void stepAfterARewindFindsThePostedWorkDone() {
    session.post("keep", "schedule", "update", "steps", 5);
    session.frame = shop::idle;
    session.post("step", "schedule", "update");
    session.frame = session.inspector::poll;

    session.post("rewind", "frame", firstFrame() + 1);
    session.post("step", "schedule", "update");

    assertThat(journal().entries).containsExactly("step", "job", "step").inOrder();
  }

  @Test
  void editWaitsForTheEndOfAReplay() {
    Entity one = shop.spawn(new Heat(1));
    Recording recording = Recording.start(shop);
    shop.idle();
    shop.idle();
    recording.stop();
    CompletableFuture<Session.Reply> reply = session.queue("despawn", "id", one);

    recording.replay(shop);

    assertThat(shop.isAlive(one)).isTrue();
    session.playUntil(reply);
  }

  @Test
  void worldThatIsClosedBeforeASingleStepTakesNoStep() {
    CompletableFuture<Session.Reply> reply = session.queue("step", "schedule", "idle");
    Journal journal = journal();
    shop.post(world -> world.post(World::close));

    shop.update();

    assertThat(journal.entries).isEmpty();
    assertThat(reply.join().error()).contains("closed");
  }

  @Test
  void syncCheckIsUndisturbedByRequestsAndKeptSteps() {
    Entity one = shop.spawn(new Heat(1));
    session.post("keep", "schedule", "update", "steps", 5);
    CompletableFuture<Session.Reply> reply = session.queue("despawn", "id", one);

    SyncCheck.Result result =
        SyncCheck.run(
            shop,
            3,
            () -> {
              session.inspector.poll();
              shop.update();
            });

    assertThat(result.differences()).isEmpty();
    assertThat(shop.isAlive(one)).isTrue();
    session.playUntil(reply);
    assertThat(session.get("history").get("ticks")).hasSize(1);
  }

  @Test
  void pauseDoesNotLetASyncCheckPassWithoutAStep() {
    session.post("pause", "schedule", "update");
    Journal journal = journal();
    int[] outside = {0};
    journal.duringStep = () -> journal.setPages(++outside[0]);

    assertThat(SyncCheck.run(shop, 3, shop::update).matches()).isFalse();
  }

  @Test
  void rollbackInsideASyncCheckLeavesTheInspectorAnswering() {
    Snapshot start = shop.snapshot();
    CompletableFuture<Session.Reply> reply = session.queue("forget");
    SyncCheck.run(shop, 1, () -> shop.restore(start));
    session.frame = shop::idle;
    session.playUntil(reply);

    assertThat(session.call("GET", "status").status()).isEqualTo(200);
  }

  @Test
  void rewindWhoseHookThrowsStillPausesAtThatStep() {
    session.post("keep", "schedule", "update", "steps", 5);
    shop.spawn(new Fuse());
    shop.update();

    assertThat(session.call("POST", "rewind", "frame", firstFrame()).error()).contains("blown");

    assertThat(shop.entityCount()).isEqualTo(0);
    assertThat(session.inspector.isPaused("update")).isTrue();
    assertThat(session.get("history").get("position").asInt()).isEqualTo(0);
  }

  @Test
  void faultThatCannotDescribeItselfStopsNoStep() {
    Gauge gauge = new Gauge();
    shop.spawn(gauge);
    session.post("keep", "schedule", "update", "steps", 5);
    gauge.jammed = true;

    shop.update();

    assertThat(journal().entries).containsExactly("step");
    assertThat(session.get("history").get("failure").asText()).contains("Unspeakable");
    assertThat(session.call("POST", "keep", "schedule", "update", "steps", 5).error())
        .contains("Unspeakable");
  }

  @Test
  void ringCountsTheDataInsideComponents() {
    Floor floor = new Floor();
    floor.tiles = new byte[2 * MEGABYTE];
    shop.spawn(floor);
    session.post("keep", "schedule", "update", "steps", 100);

    for (int step = 0; step < 24; step++) {
      shop.update();
    }

    assertThat(session.get("history").get("ticks").size()).isAtMost(16);
    assertThat(session.get("history").get("ticks").size()).isAtLeast(3);
  }

  @Test
  void gameDoesNotWaitWhileManyChangesAreListed() {
    journal().duringStep = () -> shop.spawnMany(50_000, new Heat(1));
    session.post("step", "schedule", "update");

    assertThat(bytesInGame(() -> session.get("changes"))).isLessThan(4L * MEGABYTE);
    assertThat(session.get("changes", "search", "49999v").get("total").asInt()).isEqualTo(1);
  }

  @Test
  void closedInspectorCopiesNothingInAReplay() {
    Recording recording = Recording.start(shop);
    shop.update();
    recording.stop();
    int alone = readingsInReplay(recording);
    session.post("keep", "schedule", "update", "steps", 5);

    session.inspector.close();

    assertThat(readingsInReplay(recording)).isEqualTo(alone);
  }

  private int readingsInReplay(Recording recording) {
    journal().readings = 0;
    recording.replay(shop);
    return journal().readings;
  }

  private long firstFrame() {
    return session.get("history").get("firstFrame").asLong();
  }

  private Journal journal() {
    return shop.resource(Journal.class);
  }
}
