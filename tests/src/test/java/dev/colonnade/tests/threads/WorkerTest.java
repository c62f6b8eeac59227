package dev.colonnade.tests.threads;

import static com.google.common.truth.Truth.assertThat;
import static dev.colonnade.tests.support.Internals.MAX_ROWS;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.colonnade.Commands;
import dev.colonnade.Entity;
import dev.colonnade.EventReader;
import dev.colonnade.LateCommands;
import dev.colonnade.World;
import dev.colonnade.WorldBuilder;
import dev.colonnade.annotations.Ecs;
import dev.colonnade.annotations.ForEach;
import dev.colonnade.annotations.MainThread;
import dev.colonnade.annotations.OnAdd;
import dev.colonnade.annotations.Once;
import dev.colonnade.annotations.Read;
import dev.colonnade.annotations.Schedule;
import dev.colonnade.tests.support.Log;
import dev.colonnade.tests.support.WorldTest;
import dev.colonnade.tests.threads.Components.Flag;
import dev.colonnade.tests.threads.Components.Left;
import dev.colonnade.tests.threads.Components.Lefts;
import dev.colonnade.tests.threads.Components.Note;
import dev.colonnade.tests.threads.WorkerTest.Crew;
import java.util.Collections;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;

final class WorkerTest extends WorldTest<Crew> {
  static final class Duo {
    @Once
    static void first(LateCommands late, @Read Probe probe) {
      late.spawn(new Left(1));
      probe.first.run();
    }

    @Once
    static void second(LateCommands late, @Read Probe probe) {
      late.spawn(new Left(2));
      probe.second.run();
    }
  }

  static final class Split {
    @ForEach(parallel = true)
    static void count(MutableLeft left, @Read Probe probe) {
      probe.first.run();
      left.addValue(1);
    }
  }

  static final class Failing {
    @ForEach(parallel = true)
    static void fail(Entity self, Left left, LateCommands late) {
      late.despawn(self);
      if (left.value() % 1000 == 999) {
        throw new ArithmeticException("at " + left.value());
      }
    }
  }

  static final class Drawing {
    @Once
    static void background(@Read Probe probe) {
      probe.first.run();
    }

    @Once
    @MainThread
    static void draw(@Read Probe probe) {
      probe.second.run();
    }
  }

  @MainThread
  static final class Gui {
    @Once
    static void first(@Read Probe probe) {
      probe.first.run();
    }

    @Once
    static void second(@Read Probe probe) {
      probe.second.run();
    }
  }

  static final class Hearing {
    @Once
    static void hear(EventReader<Note> notes, Log log) {
      notes.forEach(log::add);
    }
  }

  static final class Flagging {
    @Once
    static void background(@Read Probe probe) {
      probe.first.run();
    }

    @Once
    static void flag(Commands commands, LateCommands late, @Read Probe probe) {
      commands.spawn(new Flag());
      late.spawn(new Flag());
      probe.second.run();
    }

    @OnAdd(Flag.class)
    static void flagged(Log log) {
      log.add(Thread.currentThread());
    }
  }

  @Ecs
  interface Crew extends World {
    @Schedule(Duo.class)
    void duo();

    @Schedule(Duo.class)
    @MainThread
    void duoOnMainThread();

    @Schedule(Split.class)
    void split();

    @Schedule(Failing.class)
    void fail();

    @Schedule({Drawing.class, Hearing.class})
    void draw();

    @Schedule(Gui.class)
    void gui();

    @Schedule(Flagging.class)
    void flag();
  }

  private final Probe probe = new Probe();
  private final Thread caller = Thread.currentThread();
  private final Set<Thread> seen = ConcurrentHashMap.newKeySet();

  WorkerTest() {
    super(Crew.class);
  }

  @Override
  protected WorldBuilder<Crew> builder() {
    return super.builder().threads(2).resource(probe);
  }

  private void noteThread() {
    seen.add(Thread.currentThread());
  }

  private boolean onWorker() {
    return !Thread.currentThread().equals(caller);
  }

  private Thread findWorker() {
    probe.meetThen(this::noteThread);
    world.duo();
    return seen.stream().filter(thread -> !thread.equals(caller)).findAny().orElseThrow();
  }

  private void assertNextStepWorks() {
    world.clear();
    probe.first = probe.second = () -> {};
    world.duo();
    assertThat(world.query(Lefts.class).stream().map(row -> row.left().value()))
        .containsExactly(1, 2)
        .inOrder();
  }

  @Test
  void parallelSystemIsSplitAndVisitsEachEntityOnce() {
    CountDownLatch both = new CountDownLatch(2);
    probe.first =
        () -> {
          if (seen.add(Thread.currentThread())) {
            both.countDown();
            Probe.await(both);
          }
        };
    world.spawnMany(2 * MAX_ROWS + 1, new Left(0));
    world.split();

    assertThat(seen).hasSize(2);
    assertThat(world.query(Lefts.class).stream().map(row -> row.left().value()).distinct())
        .containsExactly(1);
  }

  @Test
  void lateCommandsKeepSystemOrderWhoeverFinishesFirst() {
    CountDownLatch secondDone = new CountDownLatch(1);
    probe.first = () -> Probe.await(secondDone);
    probe.second = secondDone::countDown;
    world.duo();
    assertThat(world.query(Lefts.class).stream().map(row -> row.left().value()))
        .containsExactly(1, 2)
        .inOrder();
  }

  @Test
  void mainThreadSystemOverlapsOthersAndMaySend() {
    probe.meetThen(() -> {});
    Runnable meet = probe.second;
    probe.second =
        () -> {
          meet.run();
          noteThread();
          world.send(new Note(1));
        };
    world.draw();

    assertThat(seen).containsExactly(caller);
    assertThat(logged()).containsExactly(new Note(1));
  }

  @Test
  void mainThreadClassAndScheduleStayOnTheCaller() {
    CountDownLatch never = new CountDownLatch(1);
    probe.first =
        probe.second =
            () -> {
              noteThread();
              Probe.opens(never, 10);
            };
    world.gui();
    world.duoOnMainThread();
    assertThat(seen).containsExactly(caller);
  }

  @Test
  void hooksRunOnTheCallingThread() {
    probe.first = probe.second = this::noteThread;
    for (int step = 0; step < 3; step++) {
      world.flag();
    }
    assertThat(logged()).containsExactlyElementsIn(Collections.nCopies(6, caller));
  }

  @Test
  void throwOnAWorkerArrivesUnwrappedAndDiscardsLateCommands() {
    ArithmeticException failure = new ArithmeticException();
    probe.meetThen(
        () -> {
          if (onWorker()) {
            throw failure;
          }
        });

    assertThat(assertThrows(ArithmeticException.class, world::duo)).isSameInstanceAs(failure);
    assertThat(world.entityCount()).isEqualTo(0);
    assertNextStepWorks();
  }

  @Test
  void earliestSystemsExceptionWinsEvenIfItComesLast() {
    CountDownLatch secondFailing = new CountDownLatch(1);
    probe.first =
        () -> {
          Probe.await(secondFailing);
          Probe.opens(new CountDownLatch(1), 20);
          throw new ArithmeticException();
        };
    probe.second =
        () -> {
          secondFailing.countDown();
          throw new UnsupportedOperationException();
        };
    assertThrows(ArithmeticException.class, world::duo);
    assertNextStepWorks();
  }

  @Test
  void parallelSystemFailsWithItsEarliestEntitysException() {
    world.spawnEach(2 * MAX_ROWS, i -> new Object[] {new Left(i)});
    assertThat(assertThrows(ArithmeticException.class, world::fail))
        .hasMessageThat()
        .isEqualTo("at 999");
    world.duo();
    assertThat(world.entityCount()).isEqualTo(2 * MAX_ROWS + 2);
  }

  @Test
  void interruptOfTheCallerLetsTheStepFinishAndIsKept() {
    CountDownLatch callerDone = new CountDownLatch(1);
    probe.meetThen(
        () -> {
          if (onWorker()) {
            Probe.await(callerDone);
            Probe.opens(new CountDownLatch(1), 20);
            noteThread();
          } else {
            caller.interrupt();
            callerDone.countDown();
          }
        });
    boolean interrupted;
    try {
      world.duo();
    } finally {
      interrupted = Thread.interrupted();
    }

    assertThat(interrupted).isTrue();
    assertThat(seen).hasSize(1);
    assertThat(world.entityCount()).isEqualTo(2);
    assertNextStepWorks();
  }

  @Test
  void interruptedWorkerStaysOnDuty() {
    findWorker().interrupt();
    CountDownLatch both = new CountDownLatch(2);
    probe.first =
        probe.second =
            () -> {
              both.countDown();
              long deadline = System.nanoTime() + TimeUnit.SECONDS.toNanos(20);
              while (both.getCount() > 0 && System.nanoTime() < deadline) {
                Thread.onSpinWait();
              }
              assertThat(both.getCount()).isEqualTo(0);
            };
    world.draw();
    assertNextStepWorks();
  }

  @Test
  void workerIsADaemonThatSleepsWhenIdle() {
    Thread worker = findWorker();
    assertThat(worker.isDaemon()).isTrue();
    for (int wait = 0; wait < 5000 && worker.getState() != Thread.State.WAITING; wait++) {
      Probe.opens(new CountDownLatch(1), 1);
    }
    assertThat(worker.getState()).isEqualTo(Thread.State.WAITING);
  }

  @Test
  void closeEndsTheWorkersEvenIfTheCallerIsInterrupted() {
    Thread worker = findWorker();
    caller.interrupt();
    world.close();

    assertThat(Thread.interrupted()).isTrue();
    assertThat(worker.isAlive()).isFalse();
  }

  @Test
  void oneThreadStartsNone() {
    Set<Thread> before = Thread.getAllStackTraces().keySet();
    probe.first = probe.second = this::noteThread;
    Crew alone = open(layout.builder(Crew.class).resource(probe));
    alone.spawnMany(MAX_ROWS + 1, new Left(0));
    alone.duo();
    alone.split();

    assertThat(seen).containsExactly(caller);
    assertThat(before).containsAtLeastElementsIn(Thread.getAllStackTraces().keySet());
  }
}
