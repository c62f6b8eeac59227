package dev.colonnade.tests.threads;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.colonnade.EventReader;
import dev.colonnade.World;
import dev.colonnade.WorldBuilder;
import dev.colonnade.annotations.Ecs;
import dev.colonnade.annotations.MainThread;
import dev.colonnade.annotations.Once;
import dev.colonnade.annotations.Read;
import dev.colonnade.annotations.Schedule;
import dev.colonnade.tests.support.Log;
import dev.colonnade.tests.support.WorldTest;
import dev.colonnade.tests.threads.Components.Note;
import dev.colonnade.tests.threads.FailedSendTest.Desk;
import java.util.concurrent.CountDownLatch;
import org.junit.jupiter.api.Test;

/** Events that a main-thread system sends through the world are taken back like a writer's. */
final class FailedSendTest extends WorldTest<Desk> {
  static final class Clerks {
    @Once
    static void fail(@Read Probe probe) {
      probe.first.run();
    }

    @Once
    @MainThread
    static void send(@Read Probe probe) {
      probe.second.run();
    }

    @Once
    static void hear(EventReader<Note> notes, Log log) {
      notes.forEach(log::add);
    }
  }

  @Ecs
  interface Desk extends World {
    @Schedule(Clerks.class)
    void step();
  }

  private final Probe probe = new Probe();

  FailedSendTest() {
    super(Desk.class);
  }

  @Override
  protected WorldBuilder<Desk> builder() {
    return super.builder().threads(2).resource(probe);
  }

  @Test
  void eventSentBesideAnEarlierFailureIsDropped() {
    CountDownLatch started = new CountDownLatch(1);
    probe.first =
        () -> {
          Probe.await(started);
          throw new ArithmeticException();
        };
    probe.second =
        () -> {
          started.countDown();
          world.send(new Note(1));
        };
    assertThrows(ArithmeticException.class, world::step);
    // The reader may have overlapped the failure too, and logged.
    logged();

    probe.first = () -> {};
    probe.second = () -> world.send(new Note(2));
    world.step();

    assertThat(logged()).containsExactly(new Note(2));
  }
}
