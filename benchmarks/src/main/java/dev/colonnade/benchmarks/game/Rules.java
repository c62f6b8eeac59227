package dev.colonnade.benchmarks.game;

/** The game's numbers. */
public final class Rules {
  public static final float DELTA = 1f / 60;
  public static final float EDGE = 1000;
  public static final float TERMINAL_SPEED = -55;
  public static final float WEIGHT = 9.8f;
  public static final int FULL_HEALTH = 100;
  public static final int BURN_DAMAGE = 3;
  public static final int RELOAD_TICKS = 10;

  private Rules() {}

  /** Where an entity starts. */
  public static float x(int slot) {
    return slot & 1023;
  }

  /** Where an entity starts. */
  public static float y(int slot) {
    return (slot >> 3) & 1023;
  }

  /** An entity's first velocity, never zero. */
  public static float dx(int slot) {
    return (slot * 37 & 127) - 63.5f;
  }

  /** An entity's first velocity, never zero. */
  public static float dy(int slot) {
    return (slot * 11 & 127) - 63.5f;
  }

  /** An entity's first health. */
  public static int health(int slot) {
    return 1 + slot % FULL_HEALTH;
  }

  /** An entity's first cooldown, so that a tenth of them end in each step. */
  public static int ticks(int slot) {
    return 1 + slot % RELOAD_TICKS;
  }

  /** An entity's first count of ended cooldowns. */
  public static int rounds(int slot) {
    return slot / RELOAD_TICKS % 4;
  }

  /** Whether a burning entity is replaced, rather than put out: every second time. */
  public static boolean burnsDown(int rounds) {
    return (rounds & 2) != 0;
  }

  /** Whether something at this place and speed is outside the field and moving away. */
  public static boolean escapes(float place, float speed) {
    return (place < 0 && speed < 0) || (place > EDGE && speed > 0);
  }
}
