package dev.colonnade.tests.model;

import dev.colonnade.Entity;
import dev.colonnade.LateCommands;
import dev.colonnade.World;
import dev.colonnade.annotations.Added;
import dev.colonnade.annotations.AnyOf;
import dev.colonnade.annotations.Changed;
import dev.colonnade.annotations.Component;
import dev.colonnade.annotations.Ecs;
import dev.colonnade.annotations.Exclusive;
import dev.colonnade.annotations.ForEach;
import dev.colonnade.annotations.Maybe;
import dev.colonnade.annotations.OnAdd;
import dev.colonnade.annotations.OnRemove;
import dev.colonnade.annotations.OnReplace;
import dev.colonnade.annotations.Read;
import dev.colonnade.annotations.Row;
import dev.colonnade.annotations.Schedule;
import dev.colonnade.annotations.With;
import dev.colonnade.annotations.Without;
import dev.colonnade.tests.support.Log;
import dev.colonnade.tests.support.Rendezvous;
import dev.colonnade.tests.support.Script;

/**
 * What the random operations work on: each kind of storage, with and without hooks and watchers.
 */
final class Components {
  private Components() {}

  /** Watched, with no hooks, so that bulk changes keep their fast path. */
  @Component
  record Level(int value) {}

  /** Has add and remove hooks. */
  @Component
  record Body(long id, String name) {}

  /** Has add, replace and remove hooks. */
  @Component
  record Paint(byte colour) {}

  @Component
  record Mark() {}

  @Component
  static final class Token {}

  @Exclusive
  interface Stance {}

  /** The one member with hooks. */
  @Component
  record Guarding(short post) implements Stance {}

  @Component
  record Resting() implements Stance {}

  @Component
  enum Running implements Stance {
    AWAY,
    HOME
  }

  /** Sparse and watched. */
  @Component(sparse = true)
  record Charge(int value) {}

  /** Sparse, with a reference, and with add and remove hooks. */
  @Component(sparse = true)
  record Curse(String name) {}

  @Component(sparse = true)
  record Flag() {}

  @Exclusive
  interface Mood {}

  @Component(sparse = true)
  record Angry(short level) implements Mood {}

  @Component(sparse = true)
  enum Calm implements Mood {
    QUITE,
    VERY
  }

  @Row
  @Without(Flag.class)
  @AnyOf({Mark.class, Mood.class})
  interface Unflagged {
    Entity entity();

    @Maybe
    Charge charge();
  }

  @Row
  @Without(Mark.class)
  record Unmarked(Entity entity, LevelView level, @Maybe Body body) {}

  /** One call of a hook. */
  record Call(String hook, Entity entity, Object value) {}

  /** A watched component of an entity. */
  record Change(Entity entity, String component) {}

  static final class Hooks {
    @OnAdd(Body.class)
    static void addBody(Entity self, Body value, Log log) {
      log.add(new Call("add", self, value));
    }

    @OnRemove(Body.class)
    static void removeBody(Entity self, Body value, Log log) {
      log.add(new Call("remove", self, value));
    }

    @OnAdd(Paint.class)
    static void addPaint(Entity self, Paint value, Log log) {
      log.add(new Call("add", self, value));
    }

    @OnReplace(Paint.class)
    static void replacePaint(Entity self, Paint value, Log log) {
      log.add(new Call("replace", self, value));
    }

    @OnRemove(Paint.class)
    static void removePaint(Entity self, Paint value, Log log) {
      log.add(new Call("remove", self, value));
    }

    @OnAdd(Curse.class)
    static void addCurse(Entity self, Curse value, Log log) {
      log.add(new Call("add", self, value));
    }

    @OnRemove(Curse.class)
    static void removeCurse(Entity self, Curse value, Log log) {
      log.add(new Call("remove", self, value));
    }

    @OnAdd(Guarding.class)
    static void addGuard(Entity self, Guarding value, Log log) {
      log.add(new Call("add", self, value));
    }

    @OnRemove(Guarding.class)
    static void removeGuard(Entity self, Guarding value, Log log) {
      log.add(new Call("remove", self, value));
    }
  }

  static final class Changes {
    @ForEach
    @Changed(Level.class)
    static void seeLevel(Entity self, Log log) {
      log.add(new Change(self, "Level"));
    }

    @ForEach
    @Changed(Charge.class)
    static void seeCharge(Entity self, Log log) {
      log.add(new Change(self, "Charge"));
    }
  }

  static final class Additions {
    @ForEach
    @Added(Level.class)
    static void seeLevel(Entity self, Log log) {
      log.add(new Change(self, "Level"));
    }

    @ForEach
    @Added(Charge.class)
    static void seeCharge(Entity self, Log log) {
      log.add(new Change(self, "Charge"));
    }
  }

  static final class Raising {
    @ForEach(parallel = true)
    @With(Mark.class)
    @Without(Flag.class)
    static void raiseOdd(MutableLevel level, @Read Rendezvous rendezvous) {
      rendezvous.arrive();
      if (level.value() % 2 != 0) {
        level.addValue(2);
      }
    }
  }

  /** Two systems that may overlap, and whose late commands meet on some entities. */
  static final class Painting {
    static final int SPACING = 7;

    @ForEach(parallel = true)
    static void paint(Entity self, LevelView level, LateCommands late) {
      if (self.index() % SPACING == 0) {
        late.set(self, new Paint((byte) level.value()));
      }
    }

    @ForEach(parallel = true)
    @With(Paint.class)
    static void strip(Entity self, LateCommands late) {
      if (self.index() % 2 == 0) {
        late.remove(self, Paint.class);
      }
    }
  }

  @Ecs(hooks = Hooks.class)
  interface Subject extends World {
    @Schedule(Script.Player.class)
    void play();

    @Schedule(Changes.class)
    void seeChanges();

    @Schedule(Additions.class)
    void seeAdditions();

    @Schedule(Raising.class)
    void raise();

    @Schedule(Painting.class)
    void paint();
  }
}
