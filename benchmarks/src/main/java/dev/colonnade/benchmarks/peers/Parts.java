package dev.colonnade.benchmarks.peers;

import com.artemis.PooledComponent;
import dev.colonnade.benchmarks.game.Digest;
import dev.colonnade.benchmarks.game.Rules;
import dev.colonnade.benchmarks.game.Traits;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * The components of artemis-odb, Ashley and Dominion, with the rules that work on them. The three
 * share these classes, since the supertypes that they ask for add no field.
 */
public final class Parts {
  private static final List<Supplier<Part>> MAKERS =
      List.of(
          Health::new,
          Burning::new,
          Mass::new,
          Cooldown::new,
          Filler0::new,
          Filler1::new,
          Filler2::new,
          Filler3::new,
          Filler4::new,
          Filler5::new,
          Filler6::new,
          Filler7::new,
          Filler8::new,
          Filler9::new,
          Filler10::new,
          Filler11::new,
          Filler12::new,
          Filler13::new,
          Filler14::new,
          Filler15::new,
          Filler16::new,
          Filler17::new,
          Filler18::new,
          Filler19::new,
          Filler20::new,
          Filler21::new,
          Filler22::new,
          Filler23::new);

  /** The class of each of the {@link Traits}. */
  public static final List<Class<? extends Part>> TYPES =
      MAKERS.stream().<Class<? extends Part>>map(maker -> maker.get().getClass()).toList();

  private Parts() {}

  /** Makes one of the {@link Traits}, with its starting value. */
  public static Part make(int slot, int trait) {
    return MAKERS.get(trait).get().start(slot, trait);
  }

  static long digest(
      Position p,
      Velocity v,
      @Nullable Health health,
      @Nullable Burning burning,
      @Nullable Cooldown cooldown) {
    return Digest.of(
        p.x,
        p.y,
        v.dx,
        v.dy,
        health == null ? 0 : health.points,
        burning == null ? 0 : burning.damage,
        cooldown == null ? 0 : cooldown.ticks,
        cooldown == null ? 0 : cooldown.rounds);
  }

  /** Pooled in artemis-odb, which recommends that for components that come and go. */
  public abstract static class Part extends PooledComponent
      implements com.badlogic.ashley.core.Component {
    /** Gives a trait its starting value. */
    Part start(int slot, int trait) {
      return this;
    }

    // Every field is set whenever a part is taken from the pool.
    @Override
    protected final void reset() {}
  }

  public static final class Position extends Part {
    float x;
    float y;

    Position set(float x, float y) {
      this.x = x;
      this.y = y;
      return this;
    }

    void move(Velocity v, float delta) {
      x += v.dx * delta;
      y += v.dy * delta;
    }
  }

  public static final class Velocity extends Part {
    float dx;
    float dy;

    Velocity set(float dx, float dy) {
      this.dx = dx;
      this.dy = dy;
      return this;
    }

    void fall(Mass mass, float delta) {
      if (dy > Rules.TERMINAL_SPEED) {
        dy -= mass.weight * delta;
      }
    }

    void bounce(Position p) {
      if (Rules.escapes(p.x, dx)) {
        dx = -dx;
      }
      if (Rules.escapes(p.y, dy)) {
        dy = -dy;
      }
    }
  }

  public static final class Health extends Part {
    int points;

    @Override
    Part start(int slot, int trait) {
      points = Rules.health(slot);
      return this;
    }

    void heal() {
      if (points < Rules.FULL_HEALTH) {
        points++;
      }
    }

    void revive(Position p) {
      if (points <= 0) {
        points = Rules.FULL_HEALTH;
        p.y = Rules.EDGE;
      }
    }
  }

  public static final class Burning extends Part {
    int damage;

    @Override
    Part start(int slot, int trait) {
      return light();
    }

    Burning light() {
      damage = Rules.BURN_DAMAGE;
      return this;
    }
  }

  public static final class Mass extends Part {
    float weight = Rules.WEIGHT;
  }

  public static final class Cooldown extends Part {
    int ticks;
    int rounds;

    @Override
    Part start(int slot, int trait) {
      return set(Rules.ticks(slot), Rules.rounds(slot));
    }

    Cooldown set(int ticks, int rounds) {
      this.ticks = ticks;
      this.rounds = rounds;
      return this;
    }

    /** Counts down, and starts again if that ends it. */
    boolean ends() {
      if (--ticks != 0) {
        return false;
      }
      set(Rules.RELOAD_TICKS, rounds + 1);
      return true;
    }
  }

  public abstract static class Filler extends Part {
    public int value;

    @Override
    Part start(int slot, int trait) {
      value = trait;
      return this;
    }
  }

  public static final class Filler0 extends Filler {}

  public static final class Filler1 extends Filler {}

  public static final class Filler2 extends Filler {}

  public static final class Filler3 extends Filler {}

  public static final class Filler4 extends Filler {}

  public static final class Filler5 extends Filler {}

  public static final class Filler6 extends Filler {}

  public static final class Filler7 extends Filler {}

  public static final class Filler8 extends Filler {}

  public static final class Filler9 extends Filler {}

  public static final class Filler10 extends Filler {}

  public static final class Filler11 extends Filler {}

  public static final class Filler12 extends Filler {}

  public static final class Filler13 extends Filler {}

  public static final class Filler14 extends Filler {}

  public static final class Filler15 extends Filler {}

  public static final class Filler16 extends Filler {}

  public static final class Filler17 extends Filler {}

  public static final class Filler18 extends Filler {}

  public static final class Filler19 extends Filler {}

  public static final class Filler20 extends Filler {}

  public static final class Filler21 extends Filler {}

  public static final class Filler22 extends Filler {}

  public static final class Filler23 extends Filler {}
}
