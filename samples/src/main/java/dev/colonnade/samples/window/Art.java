package dev.colonnade.samples.window;

import com.badlogic.gdx.graphics.Color;
import com.badlogic.gdx.math.MathUtils;
import com.badlogic.gdx.math.Vector2;
import dev.colonnade.Entity;
import dev.colonnade.World;
import dev.colonnade.samples.shooter.data.Blast;
import dev.colonnade.samples.shooter.data.Bullet;
import dev.colonnade.samples.shooter.data.Burning;
import dev.colonnade.samples.shooter.data.Health;
import dev.colonnade.samples.shooter.data.Hitbox;
import dev.colonnade.samples.shooter.data.Lifetime;
import dev.colonnade.samples.shooter.data.Player;
import dev.colonnade.samples.shooter.data.Shape;
import dev.colonnade.samples.shooter.data.Shield;
import dev.colonnade.samples.shooter.data.Slowed;
import dev.colonnade.samples.shooter.data.Team;
import dev.colonnade.samples.shooter.data.Velocity;

/** Draws each kind of entity from its components. It keeps no state, so it rewinds with them. */
final class Art {
  static final Color HEALTH = Color.valueOf("5df2a0");
  static final Color SHIELD = Color.valueOf("7ad7ff");
  static final Color EMPTY = new Color(0.07f, 0.08f, 0.12f, 0.6f);

  private static final Color FIRE = Color.valueOf("ff8a2a");
  private static final Color ION = Color.valueOf("b56bff");
  private static final int SPARKS = 11;

  private final Pen pen;
  private final World world;

  Art(Pen pen, World world) {
    this.pen = pen;
    this.world = world;
  }

  /** Draws an entity whose place the pen has taken. */
  void draw(Entity entity, Shape shape) {
    switch (shape) {
      case BULLET -> bullet(entity);
      case BLAST -> blast(entity);
      case REPAIR_KIT -> repairKit();
      case TURRET -> Hull.of(shape).draw(pen, paint(entity));
      default -> ship(entity, Hull.of(shape));
    }
  }

  private void ship(Entity ship, Hull hull) {
    Paint paint = world.has(ship, Player.class) ? Paint.PLAYER : paint(ship);
    float radius = world.get(ship, Hitbox.class).radius();
    Velocity velocity = world.get(ship, Velocity.class);
    float flame = radius * 0.5f + Vector2.len(velocity.dx(), velocity.dy()) * 0.13f;
    pen.glow(0, 0, radius * 2.6f, paint.light(), 0.2f);
    pen.glow(hull.stern() - flame * 0.4f, 0, flame, radius * 0.36f, paint.light(), 1);
    pen.glow(hull.stern(), 0, flame * 0.6f, radius * 0.2f, Color.WHITE, 1);
    hull.draw(pen, paint);

    Shield shield = world.find(ship, Shield.class);
    if (shield != null) {
      pen.ring(radius * 1.35f + 5, 6, paint.light(), 0.3f * shield.points() / shield.max());
    }
    if (world.has(ship, Burning.class)) {
      pen.glow(-radius * 0.3f, 0, radius * 1.4f, FIRE, 0.9f);
    }
    if (world.has(ship, Slowed.class)) {
      pen.ring(radius * 1.3f, radius * 0.7f, ION, 0.5f);
    }
    Health health = world.get(ship, Health.class);
    if (health.points() < health.max()) {
      float width = radius * 2;
      pen.box(-radius, radius * 1.4f + 6, width, 2, EMPTY);
      pen.box(-radius, radius * 1.4f + 6, width * health.points() / health.max(), 2, HEALTH);
    }
  }

  private void bullet(Entity entity) {
    Bullet bullet = world.get(entity, Bullet.class);
    Color color = bullet.byPlayer() ? Paint.PLAYER.light() : paint(entity).light();
    float fade = Math.min(1, world.get(entity, Lifetime.class).seconds() * 6);
    float width = 3 + bullet.damage() * 0.12f;
    pen.glow(-8, 0, 22, width, color, fade);
    switch (bullet.ammo()) {
      case PLASMA -> {}
      case ION -> pen.glow(0, 0, 9, ION, 0.7f * fade);
      case INCENDIARY -> pen.glow(0, 0, 11, FIRE, 0.8f * fade);
      case MISSILE -> pen.glow(-22, 0, 34, 5, FIRE, fade);
    }
    pen.glow(0, 0, 9, width * 0.5f, Color.WHITE, fade);
  }

  private void blast(Entity blast) {
    float radius = world.get(blast, Blast.class).radius();
    float left = world.get(blast, Lifetime.class).seconds() / Blast.SECONDS;
    float reach = radius * (1 - 0.8f * left * left);
    pen.glow(0, 0, reach * 1.3f, FIRE, left);
    pen.glow(0, 0, reach * 0.6f, Color.WHITE, left * left);
    pen.ring(reach, reach * 0.25f, FIRE, left * 0.6f);
    for (int spark = 0; spark < SPARKS; spark++) {
      float angle = blast.index() + spark * 2.4f;
      float distance = reach * (0.6f + 0.9f * spark / SPARKS);
      float x = MathUtils.cos(angle) * distance;
      float y = MathUtils.sin(angle) * distance;
      pen.glow(x, y, 4, Paint.PLAYER.light(), Math.min(1, 2 * left));
    }
  }

  private void repairKit() {
    pen.glow(0, 0, 28, HEALTH, 0.5f);
    pen.ring(14, 4, HEALTH, 0.9f);
    pen.box(-7, -2, 14, 4, Color.WHITE);
    pen.box(-2, -7, 4, 14, Color.WHITE);
  }

  private Paint paint(Entity entity) {
    return Paint.of(world.get(entity, Team.class).side());
  }
}
