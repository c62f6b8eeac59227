package dev.colonnade.tests.errors;

import static com.google.common.truth.Truth.assertThat;

import dev.colonnade.Chunk;
import dev.colonnade.Commands;
import dev.colonnade.Entity;
import dev.colonnade.EventReader;
import dev.colonnade.EventWriter;
import dev.colonnade.LateCommands;
import dev.colonnade.Snapshot;
import dev.colonnade.World;
import dev.colonnade.annotations.Changed;
import dev.colonnade.annotations.Component;
import dev.colonnade.annotations.Ecs;
import dev.colonnade.annotations.Event;
import dev.colonnade.annotations.ForEach;
import dev.colonnade.annotations.ForEachChunk;
import dev.colonnade.annotations.Maybe;
import dev.colonnade.annotations.OnAdd;
import dev.colonnade.annotations.OnRemove;
import dev.colonnade.annotations.Once;
import dev.colonnade.annotations.RunIf;
import dev.colonnade.annotations.Schedule;
import dev.colonnade.annotations.SortedBy;
import dev.colonnade.annotations.With;
import dev.colonnade.annotations.Without;
import dev.colonnade.tests.support.Internals;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;

/** A world whose steps do a little of everything, and can be made to fail at each kind of place. */
@Ecs(hooks = Factory.Hooks.class)
interface Factory extends World {
  int PARTS = 40;

  @Schedule({Viewing.class, Changing.class})
  void work();

  /** Changes no structure, but has gaps to close. */
  @Schedule(Viewing.class)
  void view();

  /** Its system needs less stack than its commands, so an overflow would strike among those. */
  @Schedule(Toggling.class)
  void toggle();

  @Schedule(Runaway.class)
  void runAway();

  @Schedule(DirectRunaway.class)
  void runAwayDirectly();

  default void fill() {
    spawnEach(PARTS, number -> new Object[] {new Part(number), new Rank(number % 7)});
  }

  /** Throws unless the world is whole, and can step, roll back, save and load. */
  default void checkUsable() {
    Internals.checkInvariants(this);
    despawn(spawn(new Part(-1)));
    Snapshot snapshot = snapshot();
    work();
    long checksum = checksum();
    restore(snapshot);
    work();
    assertThat(checksum()).isEqualTo(checksum);
    assertThat(select(Part.class).count()).isEqualTo(PARTS);
    ByteArrayOutputStream file = new ByteArrayOutputStream();
    save(file);
    load(new ByteArrayInputStream(file.toByteArray()));
    Internals.checkInvariants(this);
  }

  enum Place {
    CONDITION,
    COMPARATOR,
    PARALLEL_SYSTEM,
    CHUNK_SYSTEM,
    COMMANDING_SYSTEM,
    WORLD_SYSTEM,
    ADD_HOOK,
    ONE_FRAME_HOOK,
    LATE_HOOK,
    POSTED_JOB
  }

  /** Static, since a comparator is given no resource. */
  final class Trap {
    static volatile Place place;
    static volatile Runnable failure;

    private Trap() {}

    static void pass(Place here) {
      if (here == place) {
        failure.run();
      }
    }
  }

  @Component
  record Part(int age) {}

  @Component
  record Rank(int value) implements Comparable<Rank> {
    @Override
    public int compareTo(Rank other) {
      Trap.pass(Place.COMPARATOR);
      return Integer.compare(value, other.value);
    }
  }

  @Component
  record Spark(int left) {}

  @Component(sparse = true)
  record Hot() {}

  @Component(oneFrame = true)
  record Struck() {}

  @Component
  record Scrap() {}

  @Component
  record Painted(int coats) {}

  @Event
  record Clang(Entity part) {}

  final class Viewing {
    private Viewing() {}

    static boolean open() {
      Trap.pass(Place.CONDITION);
      return true;
    }

    @ForEach(parallel = true)
    @RunIf("open")
    static void age(Entity self, MutablePart part, EventWriter<Clang> clangs) {
      part.addAge(1);
      if (part.age() % 16 == 0) {
        clangs.send(new Clang(self));
      }
      Trap.pass(Place.PARALLEL_SYSTEM);
    }

    @ForEach
    @Changed(Part.class)
    @SortedBy(component = Rank.class)
    static void rank(MutableRank rank, Part part) {
      rank.value(part.age() * 31 % 7);
    }

    @ForEachChunk
    static void cool(Chunk chunk, SparkColumns sparks) {
      Trap.pass(Place.CHUNK_SYSTEM);
    }
  }

  final class Changing {
    private Changing() {}

    @ForEach(parallel = true)
    static void burn(Entity self, MutableSpark spark, LateCommands late) {
      spark.addLeft(-1);
      if (spark.left() <= 0) {
        late.despawn(self);
        late.spawn(new Scrap());
      }
    }

    @Once
    static void strike(EventReader<Clang> clangs, Commands commands) {
      for (Clang clang : clangs) {
        commands.set(clang.part(), new Struck(), new Hot());
        commands.setParent(commands.spawn(new Spark(2)), clang.part());
      }
      Trap.pass(Place.COMMANDING_SYSTEM);
    }

    @ForEach
    @With(Hot.class)
    @Without(Struck.class)
    static void quench(Entity self, Commands commands) {
      commands.remove(self, Hot.class);
    }

    @Once
    static void sweep(World world) {
      world.select(Scrap.class).despawn();
      world.post(
          inner -> {
            inner.spawn(new Spark(1));
            Trap.pass(Place.POSTED_JOB);
          });
      Trap.pass(Place.WORLD_SYSTEM);
    }
  }

  final class Toggling {
    private Toggling() {}

    @ForEach
    @With(Part.class)
    static void toggle(Entity self, @Maybe Painted painted, Commands commands) {
      if (painted == null) {
        commands.set(self, new Painted(1));
      } else {
        commands.remove(self, Painted.class);
      }
    }
  }

  final class Runaway {
    private Runaway() {}

    @Once
    static void spread(Commands commands, World world) {
      Entity spark = commands.spawn(new Spark(1));
      world.post(inner -> {});
      if (commands.despawn(spark)) {
        spread(commands, world);
      }
    }
  }

  final class DirectRunaway {
    private DirectRunaway() {}

    @Once
    static void spread(World world) {
      Entity part = world.spawn(new Part(-2));
      world.set(part, new Rank(1));
      world.spawnMany(2, new Part(-2));
      if (world.despawn(part)) {
        spread(world);
      }
    }
  }

  final class Hooks {
    private Hooks() {}

    @OnAdd(Struck.class)
    static void struck(Commands commands) {
      commands.spawn(new Spark(1));
      Trap.pass(Place.ADD_HOOK);
    }

    @OnRemove(Struck.class)
    static void faded() {
      Trap.pass(Place.ONE_FRAME_HOOK);
    }

    @OnAdd(Scrap.class)
    static void scrapped() {
      Trap.pass(Place.LATE_HOOK);
    }
  }
}
