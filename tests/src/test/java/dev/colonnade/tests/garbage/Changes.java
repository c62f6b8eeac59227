package dev.colonnade.tests.garbage;

import dev.colonnade.Commands;
import dev.colonnade.Entity;
import dev.colonnade.LateCommands;
import dev.colonnade.World;
import dev.colonnade.annotations.ForEach;
import dev.colonnade.annotations.Once;
import dev.colonnade.annotations.With;
import dev.colonnade.annotations.Without;
import dev.colonnade.tests.garbage.Parts.Burning;
import dev.colonnade.tests.garbage.Parts.Health;
import dev.colonnade.tests.garbage.Parts.Position;
import dev.colonnade.tests.garbage.Parts.Stunned;

/** Systems that issue commands. Each class undoes its changes, so that the world does not grow. */
final class Changes {
  private Changes() {}

  static final class Tags {
    @ForEach
    @With(Health.class)
    static void stun(Entity self, Commands commands) {
      commands.set(self, new Stunned());
    }

    @ForEach
    @With(Stunned.class)
    static void recover(Entity self, Commands commands) {
      commands.remove(self, Stunned.class);
    }
  }

  static final class Values {
    @ForEach
    static void ignite(Entity self, HealthView health, Commands commands) {
      commands.set(self, new Burning(health.points(), 2));
    }

    @ForEach
    @With(Burning.class)
    static void douse(Entity self, Commands commands) {
      commands.remove(self, Burning.class);
    }
  }

  static final class Replacements {
    @ForEach
    static void heal(Entity self, HealthView health, Commands commands) {
      commands.set(self, new Health(health.points() + 1));
    }
  }

  static final class Respawns {
    @ForEach
    static void fire(PositionView from, VelocityView aim, Commands commands) {
      commands.spawn(new Position(from.x(), from.y()), new Burning(1, aim.dx()));
    }

    @ForEach
    @With(Burning.class)
    static void expire(Entity self, Commands commands) {
      commands.despawn(self);
    }
  }

  /** The entities come in bulk, so that no command has a component to keep. */
  static final class Removals {
    @Once
    static void fire(World world) {
      world.spawnMany(world.entityCount(), new Burning(1, 2), new Stunned());
    }

    @ForEach
    @With(Stunned.class)
    static void recover(Entity self, Commands commands) {
      commands.remove(self, Stunned.class);
    }

    @ForEach
    @With(Burning.class)
    static void expire(Entity self, Commands commands) {
      commands.despawn(self);
    }
  }

  static final class Despawns {
    @Once
    static void fire(World world) {
      world.spawnMany(world.entityCount(), new Burning(1, 2));
    }

    @ForEach
    @With(Burning.class)
    static void expire(Entity self, Commands commands) {
      commands.despawn(self);
    }
  }

  /** A handle that escapes on a rare path is allocated on every path. */
  static final class Rare {
    @ForEach
    static void stun(Entity self, MutableHealth health, Commands commands) {
      health.addPoints(1);
      if (health.points() % 50 == 0) {
        commands.set(self, new Stunned());
      }
    }

    @ForEach
    @With(Stunned.class)
    static void recover(Entity self, Commands commands) {
      commands.remove(self, Stunned.class);
    }
  }

  static final class Late {
    @ForEach
    @With(Health.class)
    @Without(Stunned.class)
    static void stun(Entity self, LateCommands late) {
      late.set(self, new Stunned());
    }

    @ForEach
    @With(Stunned.class)
    static void recover(Entity self, LateCommands late) {
      late.remove(self, Stunned.class);
    }
  }
}
