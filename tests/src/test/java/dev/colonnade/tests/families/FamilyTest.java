package dev.colonnade.tests.families;

import static com.google.common.truth.Truth.assertThat;
import static dev.colonnade.tests.support.Refusals.assertBadArgument;

import dev.colonnade.Entity;
import dev.colonnade.Lookup;
import dev.colonnade.World;
import dev.colonnade.annotations.Changed;
import dev.colonnade.annotations.Component;
import dev.colonnade.annotations.Ecs;
import dev.colonnade.annotations.Exclusive;
import dev.colonnade.annotations.ForEach;
import dev.colonnade.annotations.Maybe;
import dev.colonnade.annotations.OnAdd;
import dev.colonnade.annotations.OnRemove;
import dev.colonnade.annotations.Row;
import dev.colonnade.annotations.Schedule;
import dev.colonnade.annotations.With;
import dev.colonnade.annotations.Without;
import dev.colonnade.tests.families.FamilyTest.Minds;
import dev.colonnade.tests.support.Log;
import dev.colonnade.tests.support.Script;
import dev.colonnade.tests.support.WorldTest;
import java.util.List;
import org.junit.jupiter.api.Test;

final class FamilyTest extends WorldTest<Minds> {
  @Exclusive
  interface State {}

  @Component
  record Idle() implements State {}

  @Component
  record Chasing(int speed) implements State {}

  @Component
  static final class Scripted implements State {}

  @Component
  enum Fleeing implements State {
    LEFT,
    RIGHT
  }

  @Component
  record Body() {}

  @Row
  record Minded(Entity entity, State state) {}

  static final class Thinking {
    @ForEach
    static void any(State state, Log log) {
      log.add(state);
    }

    @ForEach
    static void maybe(@Maybe State state, Log log) {
      log.add(state == null ? "none" : state);
    }

    @ForEach
    @With(State.class)
    static void with(Entity self, Log log) {
      log.add(self);
    }

    @ForEach
    @Without(State.class)
    static void without(Entity self, Log log) {
      log.add(self);
    }

    @ForEach
    @Changed(State.class)
    static void changed(Entity self, Log log) {
      log.add(self);
    }

    @ForEach
    static void chase(MutableChasing chasing) {
      chasing.addSpeed(1);
    }

    @ForEach
    static void lookUp(Entity self, Lookup<State> states, Log log) {
      log.add(states.find(self));
    }
  }

  static final class Transitions {
    @OnAdd(State.class)
    static void enter(State state, Log log) {
      log.add("enter", state);
    }

    @OnRemove(State.class)
    static void leave(State state, Log log) {
      log.add("leave", state);
    }
  }

  @Ecs
  interface Minds extends World {
    @Schedule({Script.Player.class, Thinking.class})
    void play();
  }

  @Ecs(hooks = Transitions.class)
  interface Machines extends World {
    @Schedule(Script.Player.class)
    void play();
  }

  FamilyTest() {
    super(Minds.class);
  }

  private List<Object> run(String system) {
    world.systems().run("Thinking." + system, 0);
    return logged();
  }

  @Test
  void settingAnyKindOfMemberRemovesAnyOther() {
    List<State> states = List.of(new Idle(), new Chasing(1), new Scripted(), Fleeing.LEFT);
    for (State from : states) {
      for (State to : states) {
        Entity entity = world.spawn(from, new Body());
        world.set(entity, to);

        assertThat(states.stream().filter(state -> world.has(entity, state.getClass())))
            .containsExactly(to);
        assertThat(world.get(entity, State.class)).isEqualTo(to);
        assertThat(world.has(entity, Body.class)).isTrue();
      }
    }
  }

  @Test
  void deferredAndBulkSetsSwapMembersToo() {
    Entity deferred = world.spawn(new Idle());
    script()
        .commands(
            commands -> {
              commands.set(deferred, new Chasing(1));
              commands.set(deferred, Fleeing.RIGHT);
            });
    world.play();
    assertThat(world.select().anyOf(Idle.class, Chasing.class)).isEmpty();

    world.spawn(new Chasing(1));
    world.spawn(new Idle());
    assertThat(world.select(State.class).set(new Idle())).isEqualTo(3);
    assertThat(world.select(Idle.class).without(Chasing.class, Fleeing.class).count()).isEqualTo(3);
  }

  @Test
  void twoMembersInOneCallAreRefused() {
    assertBadArgument(() -> world.spawn(new Idle(), new Chasing(1)), "Idle", "Chasing", "State");
    assertThat(world.entityCount()).isEqualTo(0);
  }

  @Test
  void anotherMemberIsNeitherFoundNorRemoved() {
    Entity entity = world.spawn(new Idle());

    assertThat(world.find(entity, Chasing.class)).isNull();
    assertThat(world.lookup(MutableChasing.class).find(entity)).isNull();
    assertThat(world.remove(entity, Chasing.class)).isFalse();
    assertThat(world.select().remove(Chasing.class)).isEqualTo(0);
    run("chase");
    assertThat(world.get(entity, State.class)).isEqualTo(new Idle());
  }

  @Test
  void removingTheInterfaceRemovesWhicheverMember() {
    Entity direct = world.spawn(new Idle());
    Entity deferred = world.spawn(new Idle());
    world.spawn(new Chasing(1));
    world.spawn(Fleeing.LEFT);

    assertThat(world.remove(direct, State.class)).isTrue();
    assertThat(world.remove(direct, State.class)).isFalse();
    script()
        .commands(
            commands -> {
              commands.set(deferred, new Chasing(1));
              commands.remove(deferred, State.class);
            });
    world.play();
    assertThat(world.select().remove(State.class)).isEqualTo(2);
    assertThat(world.select(State.class)).isEmpty();
  }

  @Test
  void systemsFiltersRowsAndLookupsNameTheInterface() {
    Entity idle = world.spawn(new Idle());
    Entity chasing = world.spawn(new Chasing(2));
    Entity mindless = world.spawn(new Body());

    assertThat(run("any")).containsExactly(new Idle(), new Chasing(2));
    assertThat(run("maybe")).containsExactly(new Idle(), new Chasing(2), "none");
    assertThat(run("lookUp")).containsExactly(new Idle(), new Chasing(2), null);
    assertThat(run("with")).containsExactly(idle, chasing);
    assertThat(run("without")).containsExactly(mindless);
    assertThat(world.query(Minded.class))
        .containsExactly(new Minded(idle, new Idle()), new Minded(chasing, new Chasing(2)));
    assertThat(world.lookup(State.class).get(idle)).isEqualTo(new Idle());
  }

  @Test
  void familyChangesWhenItsMemberIsSwappedOrWritten() {
    Entity swapped = world.spawn(new Idle());
    Entity written = world.spawn(new Chasing(1));
    world.spawn(new Idle());
    run("changed");
    world.set(swapped, Fleeing.LEFT);
    run("chase");
    assertThat(run("changed")).containsExactly(swapped, written);
  }

  @Test
  void swapFiresTheOldMembersRemoveHookThenTheNewOnesAdd() {
    Machines machines = open(layout.builder(Machines.class));
    machines.set(machines.spawn(new Idle()), new Chasing(1));
    machines.select().set(Fleeing.LEFT);

    assertThat(machines.resource(Log.class).take())
        .containsExactly(
            "enter",
            new Idle(),
            "leave",
            new Idle(),
            "enter",
            new Chasing(1),
            "leave",
            new Chasing(1),
            "enter",
            Fleeing.LEFT)
        .inOrder();
  }
}
