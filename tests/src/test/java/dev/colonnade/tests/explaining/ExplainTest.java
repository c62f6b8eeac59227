package dev.colonnade.tests.explaining;

import static com.google.common.truth.Truth.assertThat;
import static dev.colonnade.tests.support.Refusals.assertBadArgument;
import static dev.colonnade.tests.support.Refusals.assertBadState;
import static dev.colonnade.tests.support.Refusals.assertNullRefused;

import dev.colonnade.Chunk;
import dev.colonnade.ComponentKey;
import dev.colonnade.Disabled;
import dev.colonnade.Entity;
import dev.colonnade.Snapshot;
import dev.colonnade.Systems;
import dev.colonnade.World;
import dev.colonnade.annotations.Added;
import dev.colonnade.annotations.AnyOf;
import dev.colonnade.annotations.Changed;
import dev.colonnade.annotations.Component;
import dev.colonnade.annotations.Ecs;
import dev.colonnade.annotations.Every;
import dev.colonnade.annotations.Exclusive;
import dev.colonnade.annotations.ForEach;
import dev.colonnade.annotations.ForEachChunk;
import dev.colonnade.annotations.FromParent;
import dev.colonnade.annotations.Maybe;
import dev.colonnade.annotations.Once;
import dev.colonnade.annotations.Read;
import dev.colonnade.annotations.Resource;
import dev.colonnade.annotations.RunIf;
import dev.colonnade.annotations.Schedule;
import dev.colonnade.annotations.Variant;
import dev.colonnade.annotations.With;
import dev.colonnade.annotations.Without;
import dev.colonnade.tests.support.Log;
import dev.colonnade.tests.support.WorldTest;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import org.junit.jupiter.api.Test;

/** {@code systems().explain} gives each reason, and agrees with what systems do. */
final class ExplainTest extends WorldTest<ExplainTest.Game> {
  private static final String VISITS = "visits it: it has all that the system asks for.";

  @Component
  record Position(int x) {}

  @Component
  record Speed(int x) {}

  @Component(sparse = true)
  record Stunned(int turns) {}

  @Exclusive
  sealed interface Mood {}

  @Component
  record Calm() implements Mood {}

  @Component
  record Angry() implements Mood {}

  @Resource(saved = false)
  static final class Gate {
    boolean open = true;
    int asked;
  }

  static final class Sim {
    @ForEach
    @Without(Stunned.class)
    static void walk(Entity self, Position at, Speed speed, @Maybe Mood mood, Log log) {
      log.add("walk " + self);
    }

    @ForEach
    @With(Mood.class)
    static void recover(Entity self, Stunned stunned, Log log) {
      log.add("recover " + self);
    }

    @ForEach
    @AnyOf({Speed.class, Stunned.class})
    @Without(Mood.class)
    static void drift(Entity self, Log log) {
      log.add("drift " + self);
    }

    @ForEach
    static void aim(Entity self, @Variant("goal") Position goal, @Maybe Disabled off, Log log) {
      log.add("aim " + self);
    }

    @ForEach
    static void follow(Entity self, @FromParent Position at, @Maybe @FromParent Speed s, Log log) {
      log.add("follow " + self);
    }

    @ForEach
    @Added(Mood.class)
    static void greet(Entity self, Log log) {
      log.add("greet " + self);
    }

    @ForEach
    @Changed({Position.class, Stunned.class})
    static void redraw(Entity self, MutablePosition at, Log log) {
      at.addX(1);
      log.add("redraw " + self);
    }

    @ForEachChunk
    static void upload(Chunk chunk, @Read SpeedColumns speeds, Log log) {
      for (int row = 0; row < chunk.size(); row++) {
        log.add("upload " + chunk.entity(row));
      }
    }
  }

  static final class Timed {
    static boolean open(Gate gate) {
      gate.asked++;
      return gate.open;
    }

    @ForEach
    @RunIf("open")
    static void guarded(Position at) {}

    @ForEach
    @Every(seconds = 2)
    static void pulse(Position at) {}

    @Once
    static void tick() {}
  }

  @Ecs
  interface Game extends World {
    @Schedule(Sim.class)
    void simulate();

    @Schedule(Timed.class)
    void fast(float delta);

    @Schedule(Timed.class)
    void slow(float delta);
  }

  ExplainTest() {
    super(Game.class);
  }

  @Test
  void sentenceNamesTheSystemTheEntityAndTheReason() {
    Entity entity = world.spawn(new Position(0), new Speed(1), new Stunned(1));

    assertThat(world.systems().explain("Sim.walk", entity))
        .isEqualTo("Sim.walk skips " + entity + ": it has Stunned, which @Without excludes.");
    world.remove(entity, Stunned.class);
    assertThat(why("Sim.walk", entity)).isEqualTo(VISITS);
  }

  @Test
  void deadAndDisabledEntities() {
    Entity entity = world.spawn(new Position(0), new Speed(1), new Disabled());
    assertThat(why("Sim.walk", entity))
        .isEqualTo("skips it: it is Disabled, and the system does not ask for disabled entities.");

    world.despawn(entity);
    world.spawn(new Position(0), new Speed(1));
    assertThat(why("Sim.walk", entity)).isEqualTo("skips it: it is not alive.");
    assertThat(why("Sim.walk", Entity.NONE)).isEqualTo("skips it: it is not alive.");
  }

  @Test
  void missingComponentsFamiliesAndVariants() {
    Entity bare = world.spawn();

    assertThat(why("Sim.walk", bare)).isEqualTo("skips it: it lacks Position and Speed.");
    assertThat(why("Sim.recover", bare))
        .isEqualTo("skips it: it lacks Stunned and a member of the family Mood.");
    assertThat(why("Sim.aim", world.spawn(new Position(0))))
        .isEqualTo("skips it: it lacks Position#goal.");
  }

  @Test
  void everyReasonIsGiven() {
    world.systems().disable("Sim.drift");

    assertThat(why("Sim.drift", world.spawn(new Angry())))
        .isEqualTo(
            "skips it: it has Angry of the family Mood, which @Without excludes;"
                + " it has nothing that @AnyOf asks for, which is Speed or Stunned;"
                + " the system is switched off.");
  }

  @Test
  void parents() {
    Entity child = world.spawn();
    assertThat(why("Sim.follow", child))
        .isEqualTo("skips it: it has no parent, and @FromParent needs one with Position.");

    Entity parent = world.spawn();
    world.setParent(child, parent);
    assertThat(why("Sim.follow", child))
        .isEqualTo(
            "skips it: its parent, " + parent + ", lacks Position, which @FromParent needs.");
  }

  @Test
  void changeFilters() {
    Entity entity = world.spawn(new Position(0), new Stunned(1), new Calm());
    world.simulate();
    world.set(entity, new Stunned(2));

    assertThat(why("Sim.greet", entity))
        .isEqualTo(
            "skips it: it has not gained Calm since the system last ran, which @Added needs.");
    assertThat(why("Sim.redraw", entity))
        .isEqualTo(
            "skips it: its Position has not changed since the system last ran, which @Changed needs.");
  }

  @Test
  void conditionIsNeverAskedForAnExplanation() {
    Entity entity = world.spawn(new Position(0));
    Gate gate = world.resource(Gate.class);
    String undecided = "visits it if the @RunIf condition 'open' is true.";
    Snapshot start = world.snapshot();
    assertThat(why("Timed.guarded", entity)).isEqualTo(undecided);

    gate.open = false;
    world.fast(0);
    assertThat(why("Timed.guarded", entity))
        .isEqualTo("skips it: the @RunIf condition 'open' was false when it was last asked.");
    world.restore(start);
    assertThat(why("Timed.guarded", entity)).isEqualTo(undecided);
    assertThat(gate.asked).isEqualTo(1);
  }

  @Test
  void timerOfEachSchedule() {
    Entity entity = world.spawn(new Position(0));
    world.fast(0.1f);
    world.systems().disable("Timed.pulse");
    world.slow(5);
    world.systems().enable("Timed.pulse");

    assertThat(why("Timed.pulse", entity))
        .isEqualTo(
            "visits it when the @Every timer is due,"
                + " which is after 1.9 s more of fast or in the next step of slow.");
  }

  @Test
  void nameOfAClassGivesALineForEachSystem() {
    Entity entity = world.spawn();

    assertThat(world.systems().explain("Timed", entity).lines())
        .containsExactly(
            "Timed.guarded skips " + entity + ": it lacks Position.",
            "Timed.pulse skips " + entity + ": it lacks Position.",
            "Timed.tick skips " + entity + ": a @Once system visits no entity.")
        .inOrder();
  }

  @Test
  void badInputIsRefused() {
    Systems systems = world.systems();
    Entity entity = world.spawn();

    assertBadArgument(() -> systems.explain("Sim.wolk", entity), "Sim.wolk", "Sim.walk");
    assertNullRefused(() -> systems.explain(null, entity), "name");
    assertNullRefused(() -> systems.explain("Timed.tick", null), "entity");
    world.close();
    assertBadState(() -> systems.explain("Sim.walk", entity), "closed");
  }

  @Test
  void explanationsForetellTheVisitsOfARandomWorld() {
    Random random = new Random(1);
    List<Entity> entities = world.spawnMany(40);
    ComponentKey<Position> goal = world.variant(Position.class, "goal");
    List<Object> values =
        List.of(
            new Position(1),
            new Speed(1),
            new Stunned(1),
            new Calm(),
            new Angry(),
            new Disabled(),
            goal.of(new Position(2)));
    List<Class<?>> types =
        List.of(
            Position.class, Speed.class, Stunned.class, Mood.class, Disabled.class, Disabled.class);
    List<String> names =
        world.systems().names().stream().filter(name -> name.startsWith("Sim.")).toList();
    Set<String> visiting = new HashSet<>();

    for (int step = 0; step < 30; step++) {
      for (int index = 1; index < entities.size(); index++) {
        Entity entity = entities.get(index);
        for (int change = 0; change < 2; change++) {
          world.set(entity, values.get(random.nextInt(values.size())));
        }
        world.remove(entity, types.get(random.nextInt(types.size())));
        world.setParent(
            entity, random.nextBoolean() ? Entity.NONE : entities.get(random.nextInt(index)));
      }
      List<String> foretold = new ArrayList<>();
      for (String name : names) {
        for (Entity entity : entities) {
          if (why(name, entity).equals(VISITS)) {
            foretold.add(name.substring("Sim.".length()) + " " + entity);
            visiting.add(name);
          }
        }
      }
      world.simulate();
      assertThat(logged()).containsExactlyElementsIn(foretold);
    }
    assertThat(visiting).containsExactlyElementsIn(names);
  }

  /** The sentence without the system's name, and with "it" for the entity. */
  private String why(String system, Entity entity) {
    return world
        .systems()
        .explain(system, entity)
        .replace(system + " ", "")
        .replace(entity.toString(), "it");
  }
}
