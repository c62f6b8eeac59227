package dev.colonnade.samples.window;

import com.badlogic.gdx.graphics.Color;
import dev.colonnade.samples.shooter.data.Shape;

/** The outline of a ship: convex polygons of x, y pairs for its left half, nose toward +x. */
final class Hull {
  private static final Hull PLAYER =
      new Hull(
          -12,
          new float[] {22, 0, 8, 4, -10, 5, -13, 0},
          new float[] {9, 2, -9, 18, -16, 18, -9, 2},
          new float[] {8, 15, -9, 18, -10, 14});
  private static final Hull SCOUT =
      new Hull(-7, new float[] {16, 0, 0, 4, -8, 0}, new float[] {8, 0, -12, 12, -5, 0});
  private static final Hull FIGHTER =
      new Hull(
          -11,
          new float[] {15, 0, 6, 4, -10, 4, -12, 0},
          new float[] {2, 2, -1, 14, -9, 14, -8, 2},
          new float[] {15, 11, -2, 17, -14, 14, -3, 10});
  private static final Hull BOMBER =
      new Hull(
          -18,
          new float[] {20, 0, 15, 6, -14, 7, -19, 0},
          new float[] {12, 4, -2, 24, -10, 24, -9, 4},
          new float[] {-9, 4, -19, 13, -23, 12, -18, 2});
  private static final Hull BOSS =
      new Hull(
          -46,
          new float[] {50, 0, 34, 10, -36, 16, -48, 8, -48, 0},
          new float[] {24, 8, 6, 42, -24, 46, -38, 10},
          new float[] {58, 26, 8, 42, 4, 24},
          new float[] {-20, 46, -54, 36, -30, 22});
  private static final Hull TURRET =
      new Hull(0, new float[] {8, 0, 5, 6, -4, 8, -8, 0}, new float[] {18, 1, 18, 4, 0, 4, 0, 1});

  private static final float[] CANOPY = {9, 0, 4, 2.4f, -1, 0};
  private static final Color GLASS = Color.valueOf("10203a");

  private final float stern;
  private final float[] body;
  private final float[][] wings;

  private Hull(float stern, float[] body, float[]... wings) {
    this.stern = stern;
    this.body = body;
    this.wings = wings;
  }

  static Hull of(Shape shape) {
    return switch (shape) {
      case PLAYER -> PLAYER;
      case SCOUT -> SCOUT;
      case FIGHTER -> FIGHTER;
      case BOMBER -> BOMBER;
      case BOSS -> BOSS;
      case TURRET -> TURRET;
      case BULLET, BLAST, REPAIR_KIT -> throw new IllegalArgumentException(shape + " is no ship.");
    };
  }

  /** Where the exhaust begins. */
  float stern() {
    return stern;
  }

  void draw(Pen pen, Paint paint) {
    for (float[] wing : wings) {
      pen.mirrored(wing, paint.wing(), paint.wingShade());
    }
    pen.mirrored(body, paint.hull(), paint.hullShade());
    pen.mirrored(CANOPY, GLASS, GLASS);
  }
}
