package dev.colonnade.replication;

import dev.colonnade.Cause;
import dev.colonnade.Entity;
import dev.colonnade.World;
import dev.colonnade.annotations.Changed;
import dev.colonnade.annotations.Component;
import dev.colonnade.annotations.Ecs;
import dev.colonnade.annotations.Exclusive;
import dev.colonnade.annotations.ForEach;
import dev.colonnade.annotations.Link;
import dev.colonnade.annotations.OnAdd;
import dev.colonnade.annotations.OnDespawn;
import dev.colonnade.annotations.OnRemove;
import dev.colonnade.annotations.Resource;
import dev.colonnade.annotations.Schedule;
import dev.colonnade.annotations.Spatial;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;

/** A world with a component of every kind, and a log of its hooks and change filters. */
@Ecs(hooks = Realm.Watchers.class)
interface Realm extends World {
  @Schedule(Watchers.class)
  void watch();

  @Component
  @Spatial(
      cell = 2,
      fields = {"x", "y"})
  record Position(float x, float y) {}

  @Component
  record Numbers(
      boolean flag,
      byte tiny,
      short small,
      char letter,
      int whole,
      long big,
      float single,
      double precise,
      Integer boxed,
      String text) {}

  @Component(sparse = true)
  record Burning(int heat) {}

  @Component
  record Boss() {}

  @Component
  enum Team {
    RED,
    BLUE
  }

  @Exclusive
  sealed interface Mood {}

  @Component
  record Calm() implements Mood {}

  @Component
  record Angry(Entity at) implements Mood {}

  @Component
  record Target(Entity entity) {}

  @Component
  record Escort(@Link(OnDespawn.CLEAR) Entity ward) {}

  @Component(sparse = true)
  record Chase(@Link(OnDespawn.REMOVE) Entity prey) {}

  @Component
  record Treaty(@Link(OnDespawn.DESPAWN) Entity a, @Link(OnDespawn.DESPAWN) Entity b) {}

  /** Not replicated. Each field has another policy. */
  @Component
  record Marker(
      @Link(OnDespawn.CLEAR) Entity clears,
      @Link(OnDespawn.REMOVE) Entity removes,
      @Link(OnDespawn.DESPAWN) Entity despawns) {}

  sealed interface Item {}

  record Sword(String name, Optional<Entity> smith) implements Item {}

  enum Coin implements Item {
    COPPER,
    GOLD
  }

  record Bag(List<Item> items) implements Item {}

  @Component
  @SuppressWarnings("ArrayRecordComponent")
  record Pack(
      List<Item> items, Map<String, Entity> friends, Set<Integer> keys, int[] counts, int gold) {}

  @Component
  final class Diary {
    final List<String> lines = new ArrayList<>();
    Entity author = Entity.NONE;
  }

  /** Not data, so it needs its codec. */
  final class Ink {
    private final int shade;

    Ink(int shade) {
      this.shade = shade;
    }

    int shade() {
      return shade;
    }
  }

  /** Data, with a codec that writes an entity's id. */
  record Seal(Entity signer) {}

  @Component
  record Letter(Ink ink, List<Seal> seals) {}

  @Component
  record Health(int points) {
    public Health {
      if (points < 0) {
        throw new IllegalArgumentException("negative points");
      }
    }
  }

  /** Stands for a value that the heap has no room for. */
  @Component
  record Heavy(int tons) {
    static int readsUntilFailure;

    @Override
    public int tons() {
      if (readsUntilFailure > 0 && --readsUntilFailure == 0) {
        throw new OutOfMemoryError();
      }
      return tons;
    }
  }

  /** Not replicated. */
  @Component
  record Private(long value) {}

  /** Cannot be replicated. */
  @Component(saved = false)
  record Worker(Thread thread) {}

  @Resource
  final class Log {
    final transient List<String> lines = new ArrayList<>();
    transient Consumer<Entity> onBoss = entity -> {};
    int unused;
  }

  final class Watchers {
    @OnAdd(Position.class)
    static void placed(Log log, Cause cause) {
      log.lines.add("+Position " + cause);
    }

    @OnRemove(Position.class)
    static void unplaced(Log log, Cause cause) {
      log.lines.add("-Position " + cause);
    }

    @OnAdd(Mood.class)
    static void felt(Log log, Cause cause) {
      log.lines.add("+Mood " + cause);
    }

    @OnRemove(Mood.class)
    static void forgot(Log log, Cause cause) {
      log.lines.add("-Mood " + cause);
    }

    @OnAdd(Boss.class)
    static void crowned(Entity self, Log log) {
      log.onBoss.accept(self);
    }

    @OnRemove(Boss.class)
    static void deposed(Entity self, Log log) {
      log.onBoss.accept(self);
    }

    @ForEach
    @Changed(Position.class)
    static void moved(Entity self, Log log) {
      log.lines.add("Position of " + self);
    }

    @ForEach
    @Changed(Pack.class)
    static void packed(Entity self, Log log) {
      log.lines.add("Pack of " + self);
    }

    @ForEach
    @Changed(Diary.class)
    static void wrote(Entity self, Log log) {
      log.lines.add("Diary of " + self);
    }

    @ForEach
    @Changed(Target.class)
    static void aimed(Entity self, Log log) {
      log.lines.add("Target of " + self);
    }
  }
}
