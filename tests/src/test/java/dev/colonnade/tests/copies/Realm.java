package dev.colonnade.tests.copies;

import dev.colonnade.Cause;
import dev.colonnade.Commands;
import dev.colonnade.Entity;
import dev.colonnade.LateCommands;
import dev.colonnade.World;
import dev.colonnade.annotations.Added;
import dev.colonnade.annotations.ByReference;
import dev.colonnade.annotations.Changed;
import dev.colonnade.annotations.Component;
import dev.colonnade.annotations.Ecs;
import dev.colonnade.annotations.Exclusive;
import dev.colonnade.annotations.ForEach;
import dev.colonnade.annotations.OnAdd;
import dev.colonnade.annotations.Schedule;
import dev.colonnade.annotations.With;
import dev.colonnade.tests.copies.harbour.Boat;
import dev.colonnade.tests.support.Log;
import dev.colonnade.tests.support.Script;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BiConsumer;

/** A world with every kind of component that a copy treats in a way of its own. */
@Ecs(hooks = Realm.Hooks.class, include = Boat.class)
interface Realm extends World {
  @Schedule(Script.Player.class)
  void play();

  @Schedule(Watch.class)
  void watch();

  @Schedule(Mitosis.class)
  void divide();

  @Component
  record Name(String text) {}

  @Component
  record Health(int points) {}

  @Component
  record Target(Entity unit) {}

  @Component
  record Boxed(@ByReference Entity unit) {}

  @Component
  record Squad(List<Entity> members, Map<String, Optional<Entity>> posts) {}

  @Component
  record Roster(@ByReference List<Entity> members, @ByReference List<String> rules) {}

  /** Each run of its constructor shows. */
  @Component
  record Doubled(int value) {
    public Doubled {
      value *= 2;
    }
  }

  @Component
  @ByReference
  record Route(List<Entity> stops) {}

  record Oath(Entity lord) {
    public Oath {
      if (lord.isNone()) {
        throw new IllegalArgumentException("no lord");
      }
    }
  }

  @Component
  record Oaths(List<Oath> sworn) {}

  @Component(sparse = true)
  record Burning(int ticks, Entity by) {}

  @Component(oneFrame = true)
  record Hit() {}

  @Component(saved = false)
  record Trail(List<Integer> steps) {}

  @Exclusive
  sealed interface Mood {}

  @Component
  record Calm() implements Mood {}

  @Component
  record Angry(Entity at) implements Mood {}

  @Component
  enum Team {
    RED,
    BLUE
  }

  @Component
  record Cell(int generation) {}

  @Component
  class Purse {
    final List<Integer> coins = new ArrayList<>();
    Entity owner = Entity.NONE;
  }

  @Component
  final class Chain {
    Chain next;
  }

  /** Not data, like a texture. */
  final class Texture {
    Texture(String file) {
      Objects.requireNonNull(file);
    }
  }

  /** A plain class but for one field. */
  @Component
  final class Sprite {
    Texture texture;
    Entity follows = Entity.NONE;
    int frame;
  }

  @Component
  record Skin(Sprite sprite) {}

  /** A plain class but for a final field, which cannot be filled. */
  @Component
  final class Banner {
    final Texture cloth = new Texture("cloth");
    int height;
  }

  /** Not data, since it has no constructor without arguments. */
  @Component
  final class Brain {
    int thoughts;

    Brain(int thoughts) {
      this.thoughts = thoughts;
    }
  }

  /** Runs a test's code in its add hook, which takes a cause and so also follows a restore. */
  @Component(saved = false)
  record Trap(BiConsumer<Entity, Commands> spring) {}

  final class Hooks {
    private Hooks() {}

    @OnAdd(Name.class)
    static void named(Name name, Cause cause, Log log) {
      log.add(cause + " " + name.text());
    }

    @OnAdd(Trap.class)
    static void trapped(Entity self, Trap trap, Cause cause, Commands commands) {
      trap.spring().accept(self, commands);
    }
  }

  final class Watch {
    private Watch() {}

    @ForEach
    @Added(Health.class)
    static void added(Entity self, Log log) {
      log.add("added " + self);
    }

    @ForEach
    @Changed(Health.class)
    static void changed(Entity self, Log log) {
      log.add("changed " + self);
    }

    @ForEach
    @With(Hit.class)
    static void hit(Entity self, Log log) {
      log.add("hit " + self);
    }
  }

  final class Mitosis {
    private Mitosis() {}

    @ForEach(parallel = true)
    @With(Cell.class)
    static void split(Entity self, LateCommands late) {
      late.copy(self);
    }
  }
}
