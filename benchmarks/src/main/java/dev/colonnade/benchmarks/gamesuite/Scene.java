package dev.colonnade.benchmarks.gamesuite;

import dev.colonnade.benchmarks.game.Digest;

/**
 * The part of a game that lives outside its entities: the clock, the picture, and who sits where.
 *
 * <p>Every actor has a seat, numbered from 0, which passes to its successor when it despawns. Eight
 * seats in a row may form a tree, in which a parent's seat is below its children's.
 */
public final class Scene {
  public static final int TREE_SIZE = 8;
  public static final int NO_PARENT = -1;

  private static final float STEP_SECONDS = 1f / 64;
  private static final int STEPS_OF_A_SWAY = 128;
  private static final int MEAN_LIFE = 20;
  private static final int MEAN_LIFE_OF_A_TREE = 100;

  private final Script script;
  private final int seats;
  private long steps;
  private float delta;
  private long picture;
  private long layersDrawn;

  /** A scene with this many actors, which must be a multiple of the size of a tree. */
  public Scene(Script script, int seats) {
    if (seats < TREE_SIZE || seats % TREE_SIZE != 0) {
      throw new IllegalArgumentException(seats + " actors do not make whole trees of eight.");
    }
    this.script = script;
    this.seats = seats;
  }

  public Script script() {
    return script;
  }

  public int seats() {
    return seats;
  }

  /** Starts the next step. */
  public void advance() {
    delta = steps++ / STEPS_OF_A_SWAY % 2 == 0 ? STEP_SECONDS : -STEP_SECONDS;
  }

  /** The time to move by. It changes sign now and then, which keeps the actors in the field. */
  public float delta() {
    return delta;
  }

  /** The seat of an actor's parent, or {@link #NO_PARENT}. */
  public int parentOf(int seat) {
    int member = seat % TREE_SIZE;
    return member == 0 || !inTree(seat) ? NO_PARENT : seat - member + (member - 1) / 2;
  }

  /** The seat of an actor's target. In a whole frame it is in a tree, so that it never despawns. */
  public int targetOf(long seed) {
    int seat = Actors.roll(seed, 10, seats);
    return script == Script.FRAME && !inTree(seat) ? seat - TREE_SIZE : seat;
  }

  /** The steps that an actor lives, chosen so that 5% of all actors despawn in each. */
  public int lifeOf(int seat, int generation, long seed) {
    if (inTree(seat)) {
      return Integer.MAX_VALUE;
    }
    int mean = script == Script.FRAME ? MEAN_LIFE / 2 : MEAN_LIFE;
    int longest = 2 * mean - 1;
    return generation == 0
        ? Actors.remainder(seed, 11, longest)
        : 1 + Actors.roll(seed, 11, longest);
  }

  /** How many trees this step replaces: 1% of them, on average. */
  public int treesToReplace() {
    return (int) (treesReplacedAfter(steps) - treesReplacedAfter(steps - 1));
  }

  /** The root's seat of one of those trees. Each is from a different part of the seats. */
  public int rootToReplace(int number) {
    int trees = seats / TREE_SIZE;
    int from = number * trees / treesToReplace();
    int to = (number + 1) * trees / treesToReplace();
    return TREE_SIZE * (from + Actors.roll(Actors.seed(number, generation()), 0, to - from));
  }

  /** The generation of the trees that this step spawns. */
  public int generation() {
    return (int) steps;
  }

  /** Draws an actor. The picture depends on the order of the calls, except among equal heights. */
  public void draw(float y, int layer) {
    picture = 31 * picture + Float.floatToRawIntBits(y);
    layersDrawn += layer;
  }

  /** A hash of everything that has been drawn. */
  public long digest() {
    return Digest.mix(picture, layersDrawn);
  }

  /** In a whole frame, half of the actors are in trees and the other half come and go. */
  private boolean inTree(int seat) {
    return switch (script) {
      case TREE, TREE_TURNOVER -> true;
      case FRAME -> seat / TREE_SIZE % 2 == 0;
      default -> false;
    };
  }

  private long treesReplacedAfter(long step) {
    return step * (seats / TREE_SIZE) / MEAN_LIFE_OF_A_TREE;
  }
}
