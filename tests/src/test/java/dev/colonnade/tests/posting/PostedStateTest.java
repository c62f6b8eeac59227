package dev.colonnade.tests.posting;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.colonnade.Commands;
import dev.colonnade.Entity;
import dev.colonnade.EventReader;
import dev.colonnade.Recording;
import dev.colonnade.Snapshot;
import dev.colonnade.World;
import dev.colonnade.WorldBuilder;
import dev.colonnade.annotations.Component;
import dev.colonnade.annotations.Ecs;
import dev.colonnade.annotations.Event;
import dev.colonnade.annotations.ForEach;
import dev.colonnade.annotations.OnAdd;
import dev.colonnade.annotations.Once;
import dev.colonnade.annotations.Read;
import dev.colonnade.annotations.Resource;
import dev.colonnade.annotations.Schedule;
import dev.colonnade.tests.support.Log;
import dev.colonnade.tests.support.Rendezvous;
import dev.colonnade.tests.support.Script;
import dev.colonnade.tests.support.WorldTest;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Work that the world posts itself is state; work from outside is input. */
final class PostedStateTest extends WorldTest<PostedStateTest.Depot> {
  private static final int MANY = 20_000;

  @Component
  record Parcel(int number) {}

  @Component
  record Alarm() {}

  @Component
  record Count(int bells) {}

  @Event
  record Bell() {}

  /** How systems that do not take the world can still post. */
  @Resource(saved = false)
  static final class Mail {
    World world;
    Log log;
    int failAt = -1;

    void post(Object entry) {
      world.post(inner -> log.add(entry));
    }
  }

  static final class Sorting {
    @ForEach(parallel = true)
    static void first(Parcel parcel, @Read Mail mail, @Read Rendezvous rendezvous) {
      rendezvous.arrive();
      if (parcel.number() == mail.failAt) {
        throw new ArithmeticException();
      }
      mail.post(parcel.number());
    }

    @Once
    static void second(@Read Mail mail, Commands commands) {
      mail.post("second");
      commands.spawn(new Alarm());
    }

    @Once
    static void third(@Read Mail mail) {
      mail.post("third");
    }
  }

  static final class Ringing {
    @ForEach
    static void hear(MutableCount count, EventReader<Bell> bells) {
      count.addBells(bells.size());
    }

    @ForEach(parallel = true)
    static void ring(Parcel parcel, @Read Mail mail, @Read Rendezvous rendezvous) {
      rendezvous.arrive();
      mail.world.post(inner -> inner.send(new Bell()));
    }
  }

  static final class Alarms {
    @OnAdd(Alarm.class)
    static void raised(Mail mail) {
      mail.post("alarm");
    }
  }

  @Ecs(hooks = Alarms.class)
  interface Depot extends World {
    @Schedule(Script.Player.class)
    void step();

    @Schedule(Sorting.class)
    void sort();

    @Schedule(Ringing.class)
    void ring();
  }

  private Mail mail;

  PostedStateTest() {
    super(Depot.class);
  }

  @Override
  protected WorldBuilder<Depot> builder() {
    return super.builder().resource(new Log());
  }

  @BeforeEach
  void connectMail() {
    mail = connect(world);
  }

  @Test
  void restoreBringsBackWhatAStepHadPosted() {
    stepThat(inner -> mail.post("wave"));
    Snapshot waiting = world.snapshot();
    for (int round = 0; round < 3; round++) {
      assertThat(next()).containsExactly("wave");
      assertThat(next()).isEmpty();
      world.restore(waiting);
    }
  }

  @Test
  void restoreDropsWhatADiscardedStepPosted() {
    stepThat(inner -> mail.post("old"));
    Snapshot reused = world.snapshot();
    assertThat(next()).containsExactly("old");
    world.snapshot(reused);
    stepThat(inner -> mail.post("wave"));
    world.restore(reused);

    assertThat(next()).isEmpty();
  }

  @Test
  void workFromOutsideIsNeitherLostNorRepeated() {
    mail.post("before");
    Snapshot snapshot = world.snapshot();
    mail.post("after");
    world.restore(snapshot);
    assertThat(next()).containsExactly("before", "after").inOrder();

    world.restore(snapshot);
    assertThat(next()).isEmpty();
  }

  @Test
  void foreignThreadPostsFromOutsideEvenDuringAStepAndKeepsItsPlace() {
    stepThat(
        inner -> {
          mail.post(1);
          CompletableFuture.runAsync(() -> mail.post(2), work -> new Thread(work).start()).join();
          mail.post(3);
        });
    Snapshot snapshot = world.snapshot();
    world.restore(snapshot);
    assertThat(next()).containsExactly(1, 2, 3).inOrder();

    world.restore(snapshot);
    assertThat(next()).containsExactly(1, 3).inOrder();
  }

  @Test
  void workThatAJobPostsHasTheOriginOfThatJob() {
    stepThat(inner -> inner.post(again -> mail.post("own")));
    world.post(again -> mail.post("outside"));
    world.step();
    Snapshot snapshot = world.snapshot();
    assertThat(next()).containsExactly("own", "outside").inOrder();

    world.restore(snapshot);
    assertThat(next()).containsExactly("own");
  }

  @Test
  void workThatAHookPostsBetweenStepsGoesWithItsCause() {
    Snapshot before = world.snapshot();
    world.spawn(new Alarm());
    Snapshot after = world.snapshot();
    world.restore(before);
    assertThat(next()).isEmpty();

    world.restore(after);
    assertThat(next()).containsExactly("alarm");
  }

  @Test
  void snapshotThatAJobTakesKeepsEachLaterJobInItsStep() {
    Snapshot snapshot = world.snapshot();
    stepThat(
        inner -> {
          inner.post(again -> mail.post("a step later"));
          inner.post(again -> again.snapshot(snapshot));
          mail.post("at once");
        });
    for (int round = 0; round < 2; round++) {
      assertThat(next()).containsExactly("at once");
      assertThat(next()).containsExactly("a step later");
      world.restore(snapshot);
    }
  }

  @Test
  void jobThatRestoresRunsTheSnapshotsWorkBeforeTheSameStep() {
    stepThat(inner -> mail.post("wave"));
    Snapshot waiting = world.snapshot();
    assertThat(next()).containsExactly("wave");

    world.post(inner -> inner.restore(waiting));
    mail.post("outside");
    assertThat(next()).containsExactly("wave", "outside").inOrder();
  }

  @Test
  void jobsThatRestoreASnapshotOfThemselvesRunOnce() {
    Snapshot checkpoint = world.snapshot();
    AtomicInteger restores = new AtomicInteger();
    Consumer<World> restore =
        inner -> {
          assertThat(restores.incrementAndGet()).isAtMost(2);
          inner.restore(checkpoint);
        };
    stepThat(
        inner -> {
          inner.post(restore);
          inner.post(restore);
        });
    world.snapshot(checkpoint);
    world.step();
    world.step();

    assertThat(restores.get()).isEqualTo(2);
  }

  @Test
  void clearKeepsAllPostedWork() {
    stepThat(inner -> mail.post("own"));
    mail.post("outside");
    world.clear();

    assertThat(next()).containsExactly("own", "outside").inOrder();
  }

  @Test
  void loadDropsOnlyTheWorkOfTheWorldThatItReplaces() {
    world.spawn(new Alarm());
    byte[] file = saved();
    stepThat(inner -> mail.post("own"));
    assertThat(logged()).containsExactly("alarm");
    mail.post("outside");
    world.load(new ByteArrayInputStream(file));

    assertThat(next()).containsExactly("outside", "alarm").inOrder();
  }

  @Test
  void systemCanPostALoadAndWhatFollowsIt() {
    byte[] file = saved();
    stepThat(
        inner -> {
          inner.post(again -> again.load(new ByteArrayInputStream(file)));
          mail.post("loaded");
        });

    assertThat(next()).containsExactly("loaded");
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 4})
  void workFromTheThreadsOfAStepIsStateInTheOrderOfOneThread(int threads) {
    Depot depot = withParcels(threads);
    depot.sort();
    Snapshot snapshot = depot.snapshot();
    List<Object> expected = new ArrayList<>(IntStream.range(0, MANY).boxed().toList());
    expected.addAll(List.of("second", "alarm", "third"));

    for (int round = 0; round < 2; round++) {
      depot.step();
      assertThat(depot.resource(Log.class).take().equals(expected)).isTrue();
      depot.restore(snapshot);
    }
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 4})
  void failedStepKeepsWhatOneThreadWouldHavePosted(int threads) {
    Depot depot = withParcels(threads);
    depot.resource(Mail.class).failAt = MANY / 2;
    assertThrows(ArithmeticException.class, depot::sort);
    depot.step();

    List<Integer> expected = IntStream.range(0, MANY / 2).boxed().toList();
    assertThat(depot.resource(Log.class).take().equals(expected)).isTrue();
  }

  @Test
  void replayRepeatsWhatWorkersPostedOnceAndStartsWithoutOlderWork() {
    Depot depot = withParcels(4);
    Entity counter = depot.spawn(new Count(0));
    Recording recording = Recording.start(depot);
    depot.ring();
    depot.ring();
    recording.stop();

    assertThat(recording.replay(depot).matches()).isTrue();
    assertThat(depot.get(counter, Count.class).bells()).isEqualTo(MANY);
  }

  @Test
  void replayDoesNotRepeatWhatTheAddHooksOfItsStartPosted() {
    world.spawn(new Alarm());
    assertThat(next()).containsExactly("alarm");
    Recording recording = Recording.start(world);
    world.step();
    recording.stop();
    recording.replay(world);

    assertThat(logged()).isEmpty();
  }

  @Test
  void jobNeverMissesTheNextStepWhileAnotherThreadPosts() throws InterruptedException {
    AtomicBoolean over = new AtomicBoolean();
    AtomicInteger waiting = new AtomicInteger();
    Thread rival =
        new Thread(
            () -> {
              while (!over.get()) {
                if (waiting.get() < 8) {
                  waiting.incrementAndGet();
                  world.post(inner -> waiting.decrementAndGet());
                }
              }
            });
    rival.start();
    try {
      for (int step = 0; step < 20_000; step++) {
        mail.post(step);
        assertThat(next().size()).isEqualTo(1);
      }
    } finally {
      over.set(true);
      rival.join();
    }
  }

  private static Mail connect(World world) {
    Mail mail = world.resource(Mail.class);
    mail.world = world;
    mail.log = world.resource(Log.class);
    return mail;
  }

  private Depot withParcels(int threads) {
    Depot depot = open(builder().threads(threads));
    connect(depot);
    depot.spawnEach(MANY, number -> new Object[] {new Parcel(number)});
    if (threads > 1) {
      depot.resource(Rendezvous.class).expectTwoThreads();
    }
    return depot;
  }

  private void stepThat(Consumer<World> system) {
    script().direct(system);
    world.step();
  }

  /** What the jobs before the next step log. */
  private List<Object> next() {
    world.step();
    return logged();
  }

  private byte[] saved() {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    world.save(out);
    return out.toByteArray();
  }
}
