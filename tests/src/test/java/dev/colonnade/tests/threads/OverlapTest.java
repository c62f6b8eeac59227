package dev.colonnade.tests.threads;

import static com.google.common.truth.Truth.assertThat;

import dev.colonnade.Commands;
import dev.colonnade.EventReader;
import dev.colonnade.EventWriter;
import dev.colonnade.LateCommands;
import dev.colonnade.Lookup;
import dev.colonnade.Query;
import dev.colonnade.World;
import dev.colonnade.WorldBuilder;
import dev.colonnade.annotations.Changed;
import dev.colonnade.annotations.Ecs;
import dev.colonnade.annotations.ForEach;
import dev.colonnade.annotations.Maybe;
import dev.colonnade.annotations.Once;
import dev.colonnade.annotations.Read;
import dev.colonnade.annotations.Schedule;
import dev.colonnade.annotations.With;
import dev.colonnade.annotations.Without;
import dev.colonnade.tests.support.WorldTest;
import dev.colonnade.tests.threads.Components.Bag;
import dev.colonnade.tests.threads.Components.Box;
import dev.colonnade.tests.threads.Components.Flag;
import dev.colonnade.tests.threads.Components.Left;
import dev.colonnade.tests.threads.Components.Lefts;
import dev.colonnade.tests.threads.Components.Note;
import dev.colonnade.tests.threads.Components.Right;
import dev.colonnade.tests.threads.Components.Shared;
import dev.colonnade.tests.threads.OverlapTest.Pairs;
import java.util.List;
import java.util.Queue;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.CountDownLatch;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/**
 * Each class is a pair of systems. They run in a world's first step, where no system is yet known
 * to be too small for a worker.
 */
final class OverlapTest extends WorldTest<Pairs> {
  static final class OtherComponents {
    @ForEach
    static void first(MutableLeft left, LateCommands late, @Read Probe probe) {
      probe.first.run();
    }

    @ForEach
    static void second(MutableRight right, LateCommands late, @Read Probe probe) {
      probe.second.run();
    }
  }

  static final class Readers {
    @ForEach
    static void first(
        Left left, @Read Box box, @Read Bag bag, @Read Shared shared, @Read Probe probe) {
      probe.first.run();
    }

    @ForEach
    static void second(
        LeftView left, @Read Box box, @Read Bag bag, @Read Shared shared, @Read Probe probe) {
      probe.second.run();
    }
  }

  static final class DisjointFilters {
    @ForEach
    @With(Flag.class)
    static void first(MutableLeft left, @Read Probe probe) {
      probe.first.run();
    }

    @ForEach
    @Without(Flag.class)
    static void second(MutableLeft left, @Read Probe probe) {
      probe.second.run();
    }
  }

  static final class MaybeAndWithout {
    @ForEach
    static void first(MutableLeft left, @Maybe Flag flag, @Read Probe probe) {
      probe.first.run();
    }

    @ForEach
    @Without(Flag.class)
    static void second(MutableLeft left, @Read Probe probe) {
      probe.second.run();
    }
  }

  static final class ThroughLookup {
    @ForEach
    @With(Flag.class)
    static void first(Lookup<MutableLeft> lefts, @Read Probe probe) {
      probe.first.run();
    }

    @ForEach
    @Without(Flag.class)
    static void second(Left left, @Read Probe probe) {
      probe.second.run();
    }
  }

  static final class ThroughQuery {
    @ForEach
    static void first(MutableLeft left, @Read Probe probe) {
      probe.first.run();
    }

    @Once
    static void second(Query<Lefts> lefts, @Read Probe probe) {
      probe.second.run();
    }
  }

  static final class ChangeFilter {
    @ForEach
    static void first(MutableRight right, @Read Probe probe) {
      probe.first.run();
    }

    @ForEach
    @Changed(Right.class)
    static void second(@Read Probe probe) {
      probe.second.run();
    }
  }

  static final class MutableField {
    @ForEach
    static void first(Bag bag, @Read Probe probe) {
      probe.first.run();
    }

    @ForEach
    static void second(@Read Bag bag, @Read Probe probe) {
      probe.second.run();
    }
  }

  static final class ByReferenceComponent {
    @ForEach
    static void first(@Read Box box, @Read Probe probe) {
      probe.first.run();
    }

    @ForEach
    static void second(Box box, @Read Probe probe) {
      probe.second.run();
    }
  }

  static final class ClassResource {
    @Once
    static void first(Shared shared, @Read Probe probe) {
      probe.first.run();
    }

    @Once
    static void second(@Read Shared shared, @Read Probe probe) {
      probe.second.run();
    }
  }

  static final class OneInstance {
    @Once
    void first(@Read Probe probe) {
      probe.first.run();
    }

    @Once
    void second(@Read Probe probe) {
      probe.second.run();
    }
  }

  static final class WriterAndReader {
    @Once
    static void first(EventWriter<Note> notes, @Read Probe probe) {
      probe.first.run();
    }

    @Once
    static void second(EventReader<Note> notes, @Read Probe probe) {
      probe.second.run();
    }
  }

  static final class AfterCommands {
    @Once
    static void first(Commands commands, @Read Probe probe) {
      probe.first.run();
    }

    @ForEach
    static void second(Right right, @Read Probe probe) {
      probe.second.run();
    }
  }

  static final class BeforeWorld {
    @Once
    static void first(@Read Probe probe) {
      probe.first.run();
    }

    @Once
    static void second(World world, @Read Probe probe) {
      probe.second.run();
    }
  }

  @Ecs
  interface Pairs extends World {
    @Schedule(OtherComponents.class)
    void otherComponents();

    @Schedule(Readers.class)
    void readers();

    @Schedule(DisjointFilters.class)
    void disjointFilters();

    @Schedule(MaybeAndWithout.class)
    void maybeAndWithout();

    @Schedule(ThroughLookup.class)
    void throughLookup();

    @Schedule(ThroughQuery.class)
    void throughQuery();

    @Schedule(ChangeFilter.class)
    void changeFilter();

    @Schedule(MutableField.class)
    void mutableField();

    @Schedule(ByReferenceComponent.class)
    void byReferenceComponent();

    @Schedule(ClassResource.class)
    void classResource();

    @Schedule(OneInstance.class)
    void oneInstance();

    @Schedule(WriterAndReader.class)
    void writerAndReader();

    @Schedule(AfterCommands.class)
    void afterCommands();

    @Schedule(BeforeWorld.class)
    void beforeWorld();
  }

  private final Probe probe = new Probe();

  OverlapTest() {
    super(Pairs.class);
  }

  @Override
  protected WorldBuilder<Pairs> builder() {
    return super.builder().threads(2).resource(probe);
  }

  @BeforeEach
  void populate() {
    world.spawn(new Left(0), new Right(0), new Box(), new Bag(List.of()));
    world.spawn(new Left(0), new Flag());
  }

  private void assertOverlap(Runnable step) {
    Set<Thread> threads = ConcurrentHashMap.newKeySet();
    probe.meetThen(() -> threads.add(Thread.currentThread()));
    step.run();

    assertThat(threads).hasSize(2);
    assertThat(threads).contains(Thread.currentThread());
  }

  /** The first system lingers, to give a wrong plan the time to start the second. */
  private void assertConflict(Runnable step) {
    CountDownLatch secondStarted = new CountDownLatch(1);
    Queue<Boolean> overlapped = new ConcurrentLinkedQueue<>();
    probe.first = () -> overlapped.add(Probe.opens(secondStarted, 20));
    probe.second = secondStarted::countDown;
    step.run();

    assertThat(Set.copyOf(overlapped)).containsExactly(false);
    assertThat(secondStarted.getCount()).isEqualTo(0);
  }

  @Test
  void writersOfOtherComponentsOverlapDespiteLateCommands() {
    assertOverlap(world::otherComponents);
  }

  @Test
  void readersOverlap() {
    assertOverlap(world::readers);
  }

  @Test
  void writersThatShareNoEntityOverlap() {
    assertOverlap(world::disjointFilters);
  }

  @Test
  void maybeDoesNotSetWritersApart() {
    assertConflict(world::maybeAndWithout);
  }

  @Test
  void lookupReachesPastFilters() {
    assertConflict(world::throughLookup);
  }

  @Test
  void queryWaitsForTheWriter() {
    assertConflict(world::throughQuery);
  }

  @Test
  void changeFilterCountsAsARead() {
    assertConflict(world::changeFilter);
  }

  @Test
  void recordWithAMutableFieldCountsAsWritten() {
    assertConflict(world::mutableField);
  }

  @Test
  void byReferenceComponentCountsAsWritten() {
    assertConflict(world::byReferenceComponent);
  }

  @Test
  void classResourceCountsAsWritten() {
    assertConflict(world::classResource);
  }

  @Test
  void instanceMethodsWriteTheirInstance() {
    assertConflict(world::oneInstance);
  }

  @Test
  void readerWaitsForAnEarlierSender() {
    assertConflict(world::writerAndReader);
  }

  @Test
  void nothingStartsUntilCommandsAreApplied() {
    assertConflict(world::afterCommands);
  }

  @Test
  void systemThatTakesTheWorldRunsAlone() {
    assertConflict(world::beforeWorld);
  }
}
