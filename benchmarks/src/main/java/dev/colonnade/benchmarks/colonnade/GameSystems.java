package dev.colonnade.benchmarks.colonnade;

import dev.colonnade.Commands;
import dev.colonnade.Entity;
import dev.colonnade.Time;
import dev.colonnade.annotations.ForEach;
import dev.colonnade.annotations.Maybe;
import dev.colonnade.annotations.With;
import dev.colonnade.annotations.Without;
import dev.colonnade.benchmarks.colonnade.Components.Burning;
import dev.colonnade.benchmarks.colonnade.Components.Cooldown;
import dev.colonnade.benchmarks.colonnade.Components.Mass;
import dev.colonnade.benchmarks.colonnade.Components.Position;
import dev.colonnade.benchmarks.colonnade.Components.Velocity;
import dev.colonnade.benchmarks.game.Rules;
import org.jspecify.annotations.Nullable;

/** The systems that the other libraries have too. */
final class GameSystems {
  private GameSystems() {}

  static final class Gravity {
    private Gravity() {}

    @ForEach
    static void fall(MutableVelocity v, Mass mass, Time time) {
      if (v.dy() > Rules.TERMINAL_SPEED) {
        v.addDy(-mass.weight() * time.delta());
      }
    }
  }

  static final class Motion {
    private Motion() {}

    @ForEach
    static void move(MutablePosition p, Velocity v, Time time) {
      p.addX(v.dx() * time.delta());
      p.addY(v.dy() * time.delta());
    }
  }

  static final class Life {
    private Life() {}

    @ForEach
    static void bounce(Position p, MutableVelocity v) {
      if (Rules.escapes(p.x(), v.dx())) {
        v.dx(-v.dx());
      }
      if (Rules.escapes(p.y(), v.dy())) {
        v.dy(-v.dy());
      }
    }

    @ForEach
    static void burn(MutableHealth health, Burning burning) {
      health.addPoints(-burning.damage());
    }

    @ForEach
    @Without(Burning.class)
    static void heal(MutableHealth health) {
      if (health.points() < Rules.FULL_HEALTH) {
        health.addPoints(1);
      }
    }

    @ForEach
    static void revive(MutableHealth health, MutablePosition p) {
      if (health.points() <= 0) {
        health.points(Rules.FULL_HEALTH);
        p.y(Rules.EDGE);
      }
    }

    @ForEach
    static void reload(MutableCooldown cooldown) {
      ends(cooldown);
    }
  }

  static final class Wildfire {
    private Wildfire() {}

    @ForEach
    @With(Position.class)
    static void spread(
        Entity self,
        MutableCooldown cooldown,
        @Maybe @Nullable BurningView fire,
        Commands commands) {
      if (!ends(cooldown)) {
        return;
      }
      int rounds = cooldown.rounds();
      if (fire == null) {
        commands.set(self, new Burning(Rules.BURN_DAMAGE));
      } else if (Rules.burnsDown(rounds)) {
        commands.despawn(self);
        commands.spawn(
            new Position(0, 0), new Velocity(1, 1), new Cooldown(Rules.RELOAD_TICKS, rounds));
      } else {
        commands.remove(self, Burning.class);
      }
    }
  }

  private static boolean ends(MutableCooldown cooldown) {
    cooldown.addTicks(-1);
    if (cooldown.ticks() != 0) {
      return false;
    }
    cooldown.ticks(Rules.RELOAD_TICKS);
    cooldown.addRounds(1);
    return true;
  }
}
