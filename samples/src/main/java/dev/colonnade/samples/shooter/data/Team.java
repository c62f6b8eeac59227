package dev.colonnade.samples.shooter.data;

import dev.colonnade.annotations.Component;

/** The side that a ship or a bullet fights for. */
@Component
public record Team(int side) {
  /** The player's side. */
  public static final int BLUE = 0;

  /** The other side. */
  public static final int RED = 1;

  /** The side that fights against {@code side}. */
  public static int enemyOf(int side) {
    return BLUE + RED - side;
  }
}
