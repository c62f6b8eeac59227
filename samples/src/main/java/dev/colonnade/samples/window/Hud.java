package dev.colonnade.samples.window;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.graphics.Color;
import com.badlogic.gdx.graphics.Texture;
import com.badlogic.gdx.graphics.g2d.BitmapFont;
import com.badlogic.gdx.graphics.g2d.SpriteBatch;
import com.badlogic.gdx.utils.Align;
import com.badlogic.gdx.utils.Disposable;
import com.badlogic.gdx.utils.viewport.FitViewport;
import com.badlogic.gdx.utils.viewport.Viewport;
import dev.colonnade.Entity;
import dev.colonnade.World;
import dev.colonnade.samples.shooter.data.Health;
import dev.colonnade.samples.shooter.data.Player;
import dev.colonnade.samples.shooter.data.Respawn;
import dev.colonnade.samples.shooter.data.Score;
import dev.colonnade.samples.shooter.data.Shield;
import java.util.List;
import java.util.Locale;

/** The score, the player's gauges, the keys, messages, and the overlay with time per system. */
final class Hud implements Disposable {
  private static final int WIDTH = ShooterWindow.WIDTH;
  private static final int HEIGHT = ShooterWindow.HEIGHT;
  private static final int LINE = 19;
  private static final int TIMINGS_LEFT = WIDTH - 300;
  private static final float MESSAGE_SECONDS = 3;
  private static final Color PANEL = new Color(0.015f, 0.02f, 0.05f, 0.8f);
  private static final Color TEXT = Color.valueOf("b9c6e4");
  private static final String KEYS =
      "Arrows fly     Space fire     Z rewind     P pause     R restart     F5 save     F9 load"
          + "     Tab timings";

  private final Pen pen;
  private final Viewport viewport = new FitViewport(WIDTH, HEIGHT);
  private final SpriteBatch batch = new SpriteBatch();
  private final BitmapFont font = new BitmapFont();
  private String message = "";
  private float messageSeconds;

  Hud(Pen pen) {
    this.pen = pen;
    font.getRegion()
        .getTexture()
        .setFilter(Texture.TextureFilter.Linear, Texture.TextureFilter.Linear);
  }

  void announce(String message) {
    this.message = message;
    messageSeconds = MESSAGE_SECONDS;
  }

  void draw(World world, String banner, List<Timings.Line> timings) {
    viewport.update(Gdx.graphics.getWidth(), Gdx.graphics.getHeight(), true);
    pen.begin(viewport);
    pen.box(0, 0, WIDTH, 32, PANEL);
    drawGauges(world);
    drawTimingBars(timings);
    pen.end();

    batch.setProjectionMatrix(viewport.getCamera().combined);
    batch.begin();
    writeStatus(world);
    writeTimings(timings, world.entityCount());
    boolean down = world.resource(Respawn.class).seconds() > 0;
    writeLarge(
        banner.isEmpty() && down ? "SHOT DOWN" : banner, 0, HEIGHT - 120, WIDTH, Align.center);
    messageSeconds -= Gdx.graphics.getDeltaTime();
    if (messageSeconds > 0) {
      write(message, Color.WHITE, 100, 110, WIDTH - 200, Align.center);
    }
    batch.end();
  }

  @Override
  public void dispose() {
    batch.dispose();
    font.dispose();
  }

  private void drawGauges(World world) {
    pen.box(12, HEIGHT - 88, 224, 76, PANEL);
    for (Entity player : world.select(Player.class)) {
      Health health = world.get(player, Health.class);
      Shield shield = world.get(player, Shield.class);
      drawGauge(HEIGHT - 64, (float) shield.points() / shield.max(), Art.SHIELD);
      drawGauge(HEIGHT - 76, (float) health.points() / health.max(), Art.HEALTH);
    }
  }

  private void drawGauge(float y, float part, Color color) {
    pen.box(24, y, 200, 6, Art.EMPTY);
    pen.box(24, y, 200 * part, 6, color);
  }

  private void drawTimingBars(List<Timings.Line> timings) {
    if (timings.isEmpty()) {
      return;
    }
    float bottom = timingY(timings.size()) - 10;
    pen.box(TIMINGS_LEFT - 12, bottom, 300, HEIGHT - 12 - bottom, PANEL);
    float most = (float) timings.stream().mapToDouble(Timings.Line::micros).max().orElseThrow();
    for (int i = 0; i < timings.size(); i++) {
      float width = 80 * timings.get(i).micros() / Math.max(1, most);
      pen.box(TIMINGS_LEFT + 146, timingY(i) - 10, width, 8, Paint.BLUE.wing());
    }
  }

  private void writeStatus(World world) {
    Score score = world.resource(Score.class);
    writeLarge(String.format(Locale.ROOT, "%,d", score.points()), 24, HEIGHT - 24, 200, Align.left);
    write("Kills " + score.kills(), TEXT, 24, HEIGHT - 33, 200, Align.right);
    write(KEYS, TEXT, 24, 22, WIDTH, Align.left);
    writeRule(world, Rule.DAMAGE, "1 damage", WIDTH - 380);
    writeRule(world, Rule.COLLISIONS, "2 collisions", WIDTH - 245);
    writeRule(world, Rule.AI, "3 AI", WIDTH - 100);
  }

  private void writeRule(World world, Rule rule, String label, float x) {
    boolean on = rule.isOn(world);
    write(label + (on ? " on" : " OFF"), on ? TEXT : Paint.RED.light(), x, 22, 140, Align.left);
  }

  private void writeTimings(List<Timings.Line> timings, int entities) {
    if (timings.isEmpty()) {
      return;
    }
    write(entities + " entities", Color.WHITE, TIMINGS_LEFT, HEIGHT - 24, 276, Align.left);
    write("µs a step", Color.WHITE, TIMINGS_LEFT, HEIGHT - 24, 276, Align.right);
    for (int i = 0; i < timings.size(); i++) {
      Timings.Line line = timings.get(i);
      String micros = String.format(Locale.ROOT, "%.1f", line.micros());
      write(line.system(), TEXT, TIMINGS_LEFT, timingY(i), 276, Align.left);
      write(micros, TEXT, TIMINGS_LEFT, timingY(i), 276, Align.right);
    }
  }

  private static float timingY(int line) {
    return HEIGHT - 50 - line * LINE;
  }

  private void writeLarge(String text, float x, float y, float width, int align) {
    font.getData().setScale(1.8f);
    write(text, Color.WHITE, x, y, width, align);
    font.getData().setScale(1);
  }

  private void write(String text, Color color, float x, float y, float width, int align) {
    font.setColor(color);
    font.draw(batch, text, x, y, width, align, true);
  }
}
