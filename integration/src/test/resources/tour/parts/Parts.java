package parts;

import dev.colonnade.Entity;
import dev.colonnade.annotations.*;

/** One of each kind of data. */
public final class Parts {
  private Parts() {}

  public enum Team { RED, BLUE }

  public record Vec2(float x, float y) {}

  @Component public record Body(Vec2 at, int layer) {}

  @Component public record Velocity(float dx, float dy) {}

  @Component public record Label(String text, Team team) {}

  @Component public record Target(Entity entity) {}

  @Component public record Frozen() {}

  @Component public enum Mood { CALM, ANGRY }

  @Component(flatten = true)
  public static final class Health {
    public final int points;
    public final int armour;

    public Health(int points, int armour) {
      this.points = points;
      this.armour = armour;
    }
  }

  @Exclusive public interface State {}

  @Component public record Idle() implements State {}

  @Component public record Hunting(int turns) implements State {}

  @Event public record Hit(Entity victim, int damage) {}

  @Resource public record Rules(int damage) {}
}
