package dev.colonnade.samples.window;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.graphics.Color;
import com.badlogic.gdx.graphics.GL20;
import com.badlogic.gdx.graphics.glutils.ShapeRenderer;
import com.badlogic.gdx.math.MathUtils;
import com.badlogic.gdx.math.Vector2;
import com.badlogic.gdx.utils.Disposable;
import com.badlogic.gdx.utils.viewport.Viewport;

/**
 * Draws solid shapes and light. Colours are premultiplied, so one with no alpha only adds light,
 * and both kinds can be drawn in one sorted pass.
 */
final class Pen implements Disposable {
  private static final int SEGMENTS = 20;
  private static final Color NOTHING = new Color(0, 0, 0, 0);

  private final ShapeRenderer shapes = new ShapeRenderer(30_000);
  private final Color light = new Color();
  private float originX;
  private float originY;
  private float forwardX = 1;
  private float forwardY;

  void begin(Viewport viewport) {
    viewport.apply();
    Gdx.gl.glEnable(GL20.GL_BLEND);
    Gdx.gl.glBlendFunc(GL20.GL_ONE, GL20.GL_ONE_MINUS_SRC_ALPHA);
    shapes.setProjectionMatrix(viewport.getCamera().combined);
    shapes.begin(ShapeRenderer.ShapeType.Filled);
    place(0, 0, 1, 0);
  }

  void end() {
    shapes.end();
  }

  /** Moves the origin, and turns the x axis to a direction of any length. */
  void place(float x, float y, float dx, float dy) {
    float length = Vector2.len(dx, dy);
    originX = x;
    originY = y;
    forwardX = length > 0 ? dx / length : 1;
    forwardY = length > 0 ? dy / length : 0;
  }

  /** A rectangle that only follows the origin, and does not turn. */
  void box(float x, float y, float width, float height, Color color) {
    shapes.setColor(color);
    shapes.rect(originX + x, originY + y, width, height);
  }

  /** A convex polygon of x, y pairs and its mirror image in the x axis, each in its own colour. */
  void mirrored(float[] points, Color left, Color right) {
    for (int i = 2; i + 3 < points.length; i += 2) {
      float[] p = points;
      triangle(p[0], p[1], p[i], p[i + 1], p[i + 2], p[i + 3], left, left);
      triangle(p[0], -p[1], p[i], -p[i + 1], p[i + 2], -p[i + 3], right, right);
    }
  }

  /** A round light that fades toward its rim. */
  void glow(float x, float y, float radius, Color color, float brightness) {
    glow(x, y, radius, radius, color, brightness);
  }

  /** An oval light that fades toward its rim. */
  void glow(float x, float y, float along, float across, Color color, float brightness) {
    Color centre = light(color, brightness);
    for (int i = 0; i < SEGMENTS; i++) {
      triangle(
          x,
          y,
          x + cos(i) * along,
          y + sin(i) * across,
          x + cos(i + 1) * along,
          y + sin(i + 1) * across,
          centre,
          NOTHING);
    }
  }

  /** A ring of light around the origin, sharp outside and fading inward. */
  void ring(float radius, float width, Color color, float brightness) {
    Color rim = light(color, brightness);
    float inner = radius - width;
    for (float i = 0; i < SEGMENTS; i += 0.5f) {
      float x1 = cos(i);
      float y1 = sin(i);
      float x2 = cos(i + 0.5f);
      float y2 = sin(i + 0.5f);
      triangle(
          x1 * inner, y1 * inner, x1 * radius, y1 * radius, x2 * radius, y2 * radius, NOTHING, rim);
      triangle(
          x2 * radius, y2 * radius, x1 * inner, y1 * inner, x2 * inner, y2 * inner, rim, NOTHING);
    }
  }

  @Override
  public void dispose() {
    shapes.dispose();
  }

  private Color light(Color color, float brightness) {
    return light.set(color.r * brightness, color.g * brightness, color.b * brightness, 0);
  }

  private void triangle(
      float x1, float y1, float x2, float y2, float x3, float y3, Color first, Color others) {
    shapes.triangle(
        x(x1, y1), y(x1, y1), x(x2, y2), y(x2, y2), x(x3, y3), y(x3, y3), first, others, others);
  }

  private float x(float ahead, float left) {
    return originX + ahead * forwardX - left * forwardY;
  }

  private float y(float ahead, float left) {
    return originY + ahead * forwardY + left * forwardX;
  }

  private static float cos(float segment) {
    return MathUtils.cos(segment * MathUtils.PI2 / SEGMENTS);
  }

  private static float sin(float segment) {
    return MathUtils.sin(segment * MathUtils.PI2 / SEGMENTS);
  }
}
