package dev.colonnade.tests.threads;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.colonnade.Commands;
import dev.colonnade.Entity;
import dev.colonnade.EventReader;
import dev.colonnade.EventWriter;
import dev.colonnade.LateCommands;
import dev.colonnade.World;
import dev.colonnade.WorldBuilder;
import dev.colonnade.annotations.Changed;
import dev.colonnade.annotations.Ecs;
import dev.colonnade.annotations.Event;
import dev.colonnade.annotations.ForEach;
import dev.colonnade.annotations.Once;
import dev.colonnade.annotations.Read;
import dev.colonnade.annotations.Schedule;
import dev.colonnade.tests.support.Log;
import dev.colonnade.tests.support.WorldTest;
import dev.colonnade.tests.threads.Components.Flag;
import dev.colonnade.tests.threads.Components.Left;
import dev.colonnade.tests.threads.Components.Lefts;
import dev.colonnade.tests.threads.Components.Note;
import dev.colonnade.tests.threads.Components.Right;
import dev.colonnade.tests.threads.FailedStepTest.Relay;
import java.util.concurrent.CountDownLatch;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/**
 * On one thread, the systems after one that throws never start. On two they may already be over.
 */
final class FailedStepTest extends WorldTest<Relay> {
  @Event
  record Reply(int number) {}

  static final class Stages {
    @Once
    static void fail(@Read Probe probe) {
      probe.first.run();
    }

    @Once
    static void answer(EventReader<Note> notes, EventWriter<Reply> replies, LateCommands late) {
      for (Note note : notes) {
        replies.send(new Reply(note.number()));
        late.spawn(new Left(note.number()));
      }
    }

    @ForEach
    @Changed(Right.class)
    static void flag(Entity self, LateCommands late) {
      late.set(self, new Flag());
    }

    @Once
    static void last(EventReader<Reply> replies, Commands commands, @Read Probe probe) {
      probe.second.run();
    }

    @Once
    static void hear(EventReader<Reply> replies, Log log) {
      replies.forEach(log::add);
    }
  }

  @Ecs
  interface Relay extends World {
    @Schedule(Stages.class)
    void step();
  }

  private final Probe probe = new Probe();
  private Entity changed;

  FailedStepTest() {
    super(Relay.class);
  }

  @Override
  protected WorldBuilder<Relay> builder() {
    return super.builder().threads(2).resource(probe);
  }

  @BeforeEach
  void failOnceTheLaterSystemsHaveRunAndStepAgain() {
    changed = world.spawn(new Right(1));
    world.send(new Note(7));
    CountDownLatch othersDone = new CountDownLatch(1);
    probe.first =
        () -> {
          Probe.await(othersDone);
          throw new ArithmeticException();
        };
    probe.second = othersDone::countDown;
    assertThrows(ArithmeticException.class, world::step);

    probe.first = () -> {};
    world.step();
  }

  @Test
  void laterReaderIsShownItsEventsAgain() {
    assertThat(world.query(Lefts.class).stream().map(row -> row.left().value())).containsExactly(7);
  }

  @Test
  void laterWatcherIsShownItsChangesAgain() {
    assertThat(world.select(Flag.class)).containsExactly(changed);
  }

  @Test
  void laterSendersEventsArriveOnce() {
    assertThat(logged()).containsExactly(new Reply(7));
  }
}
