package dev.colonnade.tests.pausing;

import static com.google.common.truth.Truth.assertThat;

import dev.colonnade.EventReader;
import dev.colonnade.Snapshot;
import dev.colonnade.Time;
import dev.colonnade.World;
import dev.colonnade.WorldBuilder;
import dev.colonnade.annotations.Ecs;
import dev.colonnade.annotations.Event;
import dev.colonnade.annotations.Every;
import dev.colonnade.annotations.Once;
import dev.colonnade.annotations.Resource;
import dev.colonnade.annotations.RunIf;
import dev.colonnade.annotations.Schedule;
import dev.colonnade.tests.support.Log;
import dev.colonnade.tests.support.WorldTest;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.util.List;
import org.junit.jupiter.api.Test;

/** {@code @Every(pauses = true)} beside a timer that does not pause. */
final class PausingTimerTest extends WorldTest<PausingTimerTest.Clinic> {
  @Resource
  record Open(boolean is) {}

  @Event
  record Patient(int number) {}

  static final class Rounds {
    static boolean open(Open open) {
      return open.is();
    }

    @Once
    @Every(seconds = 1, pauses = true)
    @RunIf("open")
    static void pausing(Time time, EventReader<Patient> patients, Log log) {
      log.add("pausing " + time.delta());
      patients.forEach(log::add);
    }

    @Once
    @Every(seconds = 1)
    @RunIf("open")
    static void plain(Time time, Log log) {
      log.add("plain " + time.delta());
    }
  }

  @Ecs
  interface Clinic extends World {
    @Schedule(Rounds.class)
    void step(float delta);
  }

  PausingTimerTest() {
    super(Clinic.class);
  }

  @Override
  protected WorldBuilder<Clinic> builder() {
    return super.builder().resource(new Open(true));
  }

  @Test
  void timersAgreeWhileNothingPauses() {
    for (int step = 0; step < 4; step++) {
      world.step(0.75f);
    }

    assertThat(logged())
        .containsExactly(
            "pausing 1.5", "plain 1.5", "pausing 0.75", "plain 0.75", "pausing 0.75", "plain 0.75")
        .inOrder();
  }

  @Test
  void timerStopsWhileTheSystemIsOff() {
    world.step(0.5f);
    world.systems().disable(Rounds.class);
    world.step(120);
    world.systems().enable(Rounds.class);

    assertResumes(world, 120);
  }

  @Test
  void timerStopsWhileTheConditionIsFalseEvenIfItIsNotDue() {
    world.step(0.5f);
    world.setResource(new Open(false));
    world.step(0.25f);
    world.step(119.75f);
    world.setResource(new Open(true));

    assertResumes(world, 120);
  }

  @Test
  void pausedTimerSurvivesSnapshotsAndFiles() {
    world.step(0.5f);
    world.systems().disable(Rounds.class);
    world.step(60);
    Snapshot snapshot = world.snapshot();
    ByteArrayOutputStream binary = new ByteArrayOutputStream();
    ByteArrayOutputStream json = new ByteArrayOutputStream();
    world.save(binary);
    world.saveJson(json);
    world.systems().enable(Rounds.class);
    assertResumes(world, 60);

    world.restore(snapshot);
    Clinic fromBinary = open(builder());
    fromBinary.load(new ByteArrayInputStream(binary.toByteArray()));
    Clinic fromJson = open(builder().threads(2));
    fromJson.loadJson(new ByteArrayInputStream(json.toByteArray()));
    for (Clinic clinic : List.of(world, fromBinary, fromJson)) {
      clinic.step(60);
      clinic.systems().enable(Rounds.class);
      assertResumes(clinic, 120);
    }
  }

  @Test
  void eventsWaitForTheTimerButAreMissedInAPause() {
    world.systems().disable("Rounds.plain");
    world.send(new Patient(1));
    world.setResource(new Open(false));
    world.step(0.25f);
    world.setResource(new Open(true));
    world.send(new Patient(2));
    world.step(0.5f);
    world.step(0.5f);

    assertThat(logged()).containsExactly("pausing 1.0", new Patient(2)).inOrder();
  }

  /** Both timers had run for half a second before the pause. */
  private static void assertResumes(Clinic clinic, float pause) {
    Log log = clinic.resource(Log.class);
    clinic.step(0.25f);
    assertThat(log.take()).containsExactly("plain " + (pause + 0.75f));
    clinic.step(0.25f);
    assertThat(log.take()).containsExactly("pausing 1.0", "plain 0.25").inOrder();
  }
}
