package dev.colonnade.samples.window;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.graphics.Color;
import com.badlogic.gdx.math.Vector2;
import com.badlogic.gdx.utils.viewport.FitViewport;
import com.badlogic.gdx.utils.viewport.Viewport;
import dev.colonnade.Entity;
import dev.colonnade.World;
import dev.colonnade.samples.shooter.data.Arena;
import dev.colonnade.samples.shooter.data.Course;
import dev.colonnade.samples.shooter.data.Drawable;
import dev.colonnade.samples.shooter.data.Player;
import dev.colonnade.samples.shooter.data.Position;
import dev.colonnade.samples.shooter.data.Shape;
import dev.colonnade.samples.shooter.data.Velocity;
import org.jspecify.annotations.Nullable;

/** Draws the battle around the player, from the lowest layer up and between two steps. */
final class Scene {
  private static final float MARGIN = 250;
  private static final Color BORDER = new Color(0.15f, 0.25f, 0.45f, 0);

  private final Pen pen;
  private final Viewport viewport = new FitViewport(ShooterWindow.WIDTH, ShooterWindow.HEIGHT);
  private final Vector2 focus = new Vector2();
  private final Vector2 place = new Vector2();

  Scene(Pen pen) {
    this.pen = pen;
  }

  /** Shows the world as it was {@code lag} seconds ago, which is at most one step. */
  void draw(World world, float lag) {
    for (Entity player : world.select(Player.class)) {
      interpolate(focus, world.get(player, Position.class), world.get(player, Velocity.class), lag);
    }
    viewport.getCamera().position.set(focus, 0);
    viewport.update(Gdx.graphics.getWidth(), Gdx.graphics.getHeight());
    pen.begin(viewport);
    Backdrop.draw(pen, focus.x, focus.y);
    drawBorder(world.resource(Arena.class).side());
    Art art = new Art(pen, world);
    for (Drawable row : world.query(Drawable.class)) {
      interpolate(place, row.at(), row.velocity(), lag);
      if (Math.abs(place.x - focus.x) < viewport.getWorldWidth() / 2 + MARGIN
          && Math.abs(place.y - focus.y) < viewport.getWorldHeight() / 2 + MARGIN) {
        face(row);
        art.draw(row.entity(), row.sprite().shape());
      }
    }
    pen.end();
  }

  /** A step moved the entity by its velocity, so going back along it needs no earlier position. */
  private static void interpolate(
      Vector2 out, Position at, @Nullable Velocity velocity, float lag) {
    out.set(at.x(), at.y());
    if (velocity != null) {
      out.sub(velocity.dx() * lag, velocity.dy() * lag);
    }
  }

  /** The player and turrets face where they aim; everything else faces where it is going. */
  private void face(Drawable row) {
    Shape shape = row.sprite().shape();
    Course course = row.course();
    Velocity velocity = row.velocity();
    if (course != null && (shape == Shape.PLAYER || shape == Shape.TURRET)) {
      pen.place(place.x, place.y, course.dx(), course.dy());
    } else if (velocity != null) {
      pen.place(place.x, place.y, velocity.dx(), velocity.dy());
    } else {
      pen.place(place.x, place.y, 1, 0);
    }
  }

  private void drawBorder(float side) {
    pen.place(0, 0, 1, 0);
    pen.box(0, 0, side, 2, BORDER);
    pen.box(0, side, side, 2, BORDER);
    pen.box(0, 0, 2, side, BORDER);
    pen.box(side, 0, 2, side, BORDER);
  }
}
