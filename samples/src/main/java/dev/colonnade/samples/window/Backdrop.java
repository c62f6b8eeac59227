package dev.colonnade.samples.window;

import com.badlogic.gdx.graphics.Color;
import com.badlogic.gdx.utils.ScreenUtils;
import java.util.List;
import java.util.Random;

/** Nebulae and stars, on layers that slide by more slowly the farther away they are. */
final class Backdrop {
  private static final Color SPACE = Color.valueOf("060814");
  private static final List<Color> NEBULAE =
      List.of(Color.valueOf("3b2a8c"), Color.valueOf("0f5a78"), Color.valueOf("6b1f66"));
  private static final Color STARLIGHT = new Color(0.5f, 0.55f, 0.7f, 0);
  private static final float TILE = 2200;

  private Backdrop() {}

  static void draw(Pen pen, float cameraX, float cameraY) {
    ScreenUtils.clear(SPACE);
    pen.place(cameraX, cameraY, 1, 0);
    // The same seed on every frame gives the same sky.
    Random random = new Random(11);
    for (int i = 0; i < 15; i++) {
      float x = slide(random, cameraX * 0.1f);
      float y = slide(random, cameraY * 0.1f);
      pen.glow(x, y, 300 + random.nextFloat() * 150, NEBULAE.get(i % NEBULAE.size()), 0.3f);
    }
    for (int i = 0; i < 900; i++) {
      float nearness = 0.15f + 0.5f * random.nextFloat() * random.nextFloat();
      float x = slide(random, cameraX * nearness);
      float y = slide(random, cameraY * nearness);
      float size = 0.6f + nearness * 2.6f;
      pen.box(x, y, size, size, STARLIGHT);
    }
  }

  /** A random coordinate around the camera, shifted and wrapped so that the sky has no end. */
  private static float slide(Random random, float shift) {
    float tiles = random.nextFloat() - shift / TILE;
    return (tiles - (float) Math.floor(tiles) - 0.5f) * TILE;
  }
}
