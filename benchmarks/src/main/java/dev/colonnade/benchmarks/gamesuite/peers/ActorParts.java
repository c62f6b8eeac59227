package dev.colonnade.benchmarks.gamesuite.peers;

import dev.colonnade.benchmarks.gamesuite.Actors;
import dev.colonnade.benchmarks.peers.Parts.Part;
import java.util.List;

/**
 * The peers' components, with the rules that work on them. Fleks extends each class with its type,
 * and every library extends {@link Aim} with its own kind of handle.
 */
public final class ActorParts {
  /** The effects, in order of kind. */
  static final List<Class<? extends Effect>> EFFECTS =
      List.of(Burning.class, Frozen.class, Poisoned.class, Stunned.class);

  private ActorParts() {}

  static Effect newEffect(int kind) {
    return switch (kind) {
      case 0 -> new Burning();
      case 1 -> new Frozen();
      case 2 -> new Poisoned();
      default -> new Stunned();
    };
  }

  public static class Position extends Part {
    float x;
    float y;

    public final void move(Velocity v, float delta) {
      x += v.dx * delta;
      y += v.dy * delta;
    }

    public final void follow(Position parent, Offset offset) {
      x = parent.x + offset.x;
      y = parent.y + offset.y;
    }
  }

  public static class Velocity extends Part {
    float dx;
    float dy;
  }

  public static class Offset extends Part {
    float x;
    float y;
  }

  public static class Identity extends Part {
    public int seat;
    public int generation;
  }

  public static class Timers extends Part {
    int life;
    int untilEffect;
    int effectsGained;

    /** Counts a step of life, and says whether it was the last. */
    public final boolean lifeEnds() {
      return --life == 0;
    }

    /** Counts a step of waiting, and says whether an effect is due. */
    public final boolean effectIsDue() {
      return --untilEffect == 0;
    }

    /** Starts the wait for another effect, and gives the kind that is due now. */
    public final int nextKind(int seat) {
      untilEffect = Actors.nextWait(seat, ++effectsGained);
      return Actors.effectKind(seat, effectsGained);
    }
  }

  /** The target component without its handle. */
  public abstract static class Aim extends Part {
    float aimX;
    float aimY;

    public final void aim(Position own, Position goal) {
      aimX = goal.x - own.x;
      aimY = goal.y - own.y;
    }
  }

  public static class Sprite extends Part {
    String image = "";
    int layer;
    float scale;
  }

  public static class Stats extends Part {
    int health;
    int armour;
    float stamina;
  }

  public abstract static class Effect extends Part {
    public int stepsLeft = Actors.EFFECT_STEPS;

    /** Counts a step, and says whether it was the last. */
    public final boolean ends() {
      return --stepsLeft == 0;
    }
  }

  public static final class Burning extends Effect {}

  public static final class Frozen extends Effect {}

  public static final class Poisoned extends Effect {}

  public static final class Stunned extends Effect {}
}
