package dev.colonnade.samples.colony;

import dev.colonnade.Prefabs;
import dev.colonnade.inspector.Inspector;
import java.nio.file.Path;

/** Runs a colony with no window, for the inspector to show. */
public final class InspectedColony {
  private static final Path PREFABS = Path.of("samples/src/main/prefabs/colony");
  private static final long STEP_MILLIS = 200;
  private static final long POLL_MILLIS = 10;

  private InspectedColony() {}

  /** Takes no arguments, runs in the root of a clone, and goes on until it is interrupted. */
  public static void main(String[] args) throws InterruptedException {
    // @start region=start
    try (Colony colony = Colonies.found(ChunkedColony.builder());
        Inspector inspector = Inspector.start(colony)) {
      System.out.println("The inspector is at " + inspector.uri());
      // @end
      Prefabs prefabs = Prefabs.load(colony, PREFABS);
      Colonies.settle(prefabs, "forester", "Ada");
      Colonies.settle(prefabs, "miner", "Bram");
      Colonies.settle(prefabs, "prospector", "Cleo");
      while (true) {
        colony.tick();
        // The steps are far apart, so polling between them keeps the page quick.
        for (long waited = 0; waited < STEP_MILLIS; waited += POLL_MILLIS) {
          inspector.poll();
          Thread.sleep(POLL_MILLIS);
        }
      }
    }
  }
}
