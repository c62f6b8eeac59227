package dev.colonnade.benchmarks.gamesuite;

import dev.colonnade.benchmarks.game.Digest;
import java.util.List;

/**
 * The numbers of an actor, which is an entity of the game suite. They follow from its seed, and so
 * never from an id or from the order of iteration.
 *
 * <p>Places and speeds are multiples of a power of two, so every move is exact, and an actor that
 * sways back and forth does not drift.
 */
public final class Actors {
  public static final int EFFECT_KINDS = 4;
  public static final int EFFECT_STEPS = 10;
  public static final int HEALTH = 100;
  public static final int ARMOUR = 5;
  public static final float STAMINA = 1;
  public static final float SCALE = 2;

  /** Four of these outlast an effect, so an actor never gains a kind that it still has. */
  private static final int SHORTEST_WAIT = 3;

  /** With the shortest wait, this gives a mean of 50 steps, so 2% gain an effect in each. */
  private static final int LONGEST_WAIT = 97;

  private static final List<String> IMAGES = List.of("knight", "archer", "wolf", "cart");

  private Actors() {}

  /** The seed of the actor that is the given successor in a seat. */
  public static long seed(int seat, int generation) {
    return Digest.mix(Digest.mix(1, seat), generation);
  }

  public static float x(long seed) {
    return place(roll(seed, 0, 1 << 23));
  }

  public static float y(long seed) {
    return place(roll(seed, 1, 1 << 23));
  }

  public static float dx(long seed) {
    return speed(roll(seed, 2, 1 << 13));
  }

  public static float dy(long seed) {
    return speed(roll(seed, 3, 1 << 13));
  }

  public static float offsetX(long seed) {
    return roll(seed, 4, 8) - 3.5f;
  }

  public static float offsetY(long seed) {
    return roll(seed, 5, 8) - 3.5f;
  }

  public static String image(long seed) {
    return IMAGES.get(layer(seed));
  }

  public static int layer(long seed) {
    return roll(seed, 6, IMAGES.size());
  }

  /** The steps until an actor's first effect. */
  public static int firstWait(long seed) {
    return remainder(seed, 7, SHORTEST_WAIT + LONGEST_WAIT - 2);
  }

  /** The steps until the next effect, for an actor that has just gained one. */
  public static int nextWait(int seat, int effectsGained) {
    return SHORTEST_WAIT + roll(seed(seat, effectsGained), 9, LONGEST_WAIT - SHORTEST_WAIT + 1);
  }

  /** Which kind an actor gains. Each actor takes the kinds in turn. */
  public static int effectKind(int seat, int effectsGained) {
    return (seat + effectsGained) & (EFFECT_KINDS - 1);
  }

  /** An effect's share of a world's digest. */
  public static long effectDigest(int seat, int kind, int stepsLeft) {
    return Digest.of(seat, kind, stepsLeft);
  }

  /** A number from 0 to below a bound. Each property of an actor has a die of its own. */
  static int roll(long seed, int die, int bound) {
    // After one round, the dice of one seed would differ by a constant.
    long bits = Digest.mix(Digest.mix(seed, die), 0) >>> 32;
    return (int) ((bits * bound) >>> 32);
  }

  /**
   * What is left, at a random moment, of a wait of 1 to {@code longest} steps. Timers that start
   * like this fire at their steady rate from the first step. It takes two dice.
   */
  static int remainder(long seed, int die, int longest) {
    return 1 + Math.min(roll(seed, die, longest), roll(seed, die + 1, longest + 1));
  }

  /** From 256 to 1,280. */
  private static float place(int roll) {
    return 256 + roll / 8192f;
  }

  /** From -32 to 32 units a second. */
  private static float speed(int roll) {
    return roll / 128f - 32;
  }
}
