package speed;

import java.util.Arrays;

/** Times the two libraries in turns, and prints the median time for one entity in one step. */
public final class Race {
  interface Runner {
    void step();

    /** The sum of all positions. */
    double total();
  }

  // Small enough that every position stays exact, whatever the precision.
  static final float DELTA = 0.25f;

  private static final int MOVES_PER_TURN = 4_000_000;
  private static final int WARMUP_TURNS = 3;
  private static final int TURNS = 7;

  public static void main(String[] arguments) {
    for (int entities : new int[] {2_000, 50_000}) {
      Runner colonnade = new ColonnadeRunner(entities);
      Runner ashley = new AshleyRunner(entities);
      double[] ours = new double[WARMUP_TURNS + TURNS];
      double[] theirs = new double[WARMUP_TURNS + TURNS];
      for (int turn = 0; turn < ours.length; turn++) {
        ours[turn] = nanosPerMove(colonnade, entities);
        theirs[turn] = nanosPerMove(ashley, entities);
      }
      if (colonnade.total() != ashley.total()) {
        throw new IllegalStateException("The libraries computed different positions.");
      }
      System.out.println(
          String.format(
              "| %d | %.1f ns | %.1f ns | %.1f |",
              entities, median(ours), median(theirs), median(theirs) / median(ours)));
    }
  }

  private static double nanosPerMove(Runner runner, int entities) {
    long start = System.nanoTime();
    for (int moved = 0; moved < MOVES_PER_TURN; moved += entities) {
      runner.step();
    }
    return (double) (System.nanoTime() - start) / MOVES_PER_TURN;
  }

  private static double median(double[] turns) {
    double[] timed = Arrays.copyOfRange(turns, WARMUP_TURNS, turns.length);
    Arrays.sort(timed);
    return timed[TURNS / 2];
  }
}
