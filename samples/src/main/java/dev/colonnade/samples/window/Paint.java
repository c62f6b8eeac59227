package dev.colonnade.samples.window;

import com.badlogic.gdx.graphics.Color;
import dev.colonnade.samples.shooter.data.Team;

/** The colours of one fleet: each surface has a lit and a shaded side. */
record Paint(Color wing, Color wingShade, Color hull, Color hullShade, Color light) {
  static final Paint BLUE = of("2f7fd6", "b5d4f0", "46c8ff");
  static final Paint RED = of("d9364f", "f0bdb5", "ff5a4a");
  static final Paint PLAYER = of("ffc531", "ffffff", "ffe27a");

  static Paint of(int side) {
    return side == Team.BLUE ? BLUE : RED;
  }

  private static Paint of(String wing, String hull, String light) {
    return new Paint(
        Color.valueOf(wing), shade(wing), Color.valueOf(hull), shade(hull), Color.valueOf(light));
  }

  private static Color shade(String color) {
    return Color.valueOf(color).mul(0.62f, 0.62f, 0.72f, 1);
  }
}
