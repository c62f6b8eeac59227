package dev.colonnade.samples.colony;

import dev.colonnade.Prefabs;
import dev.colonnade.Snapshot;
import java.io.PrintStream;
import java.nio.file.Path;

/** Plays a short story of two colonies, in which it saves, rewinds, moves a settler and loads. */
public final class ColonyMain {
  static final Path PREFABS = Path.of("samples/src/main/prefabs/colony");
  private static final Path SAVE = Path.of("samples/target/village.json");
  private static final int STEPS_PER_DAY = 15;

  private ColonyMain() {}

  /** Takes no arguments, and runs in the root of a clone. */
  public static void main(String[] args) {
    try (Colony village = Colonies.found(ChunkedColony.builder());
        Colony outpost = Colonies.found(AggregatedColony.builder())) {
      play(village, outpost, PREFABS, SAVE, System.out);
    }
  }

  static void play(Colony village, Colony outpost, Path prefabFiles, Path save, PrintStream out) {
    Colonies.populate(village, Prefabs.load(village, prefabFiles));

    Colonies.run(village, STEPS_PER_DAY);
    village.saveJson(save);
    tell(out, "Day 1 ends in the village, which is saved to " + save.getFileName(), village);

    Snapshot dawn = village.snapshot();
    Colonies.run(village, STEPS_PER_DAY);
    tell(out, "Day 2 ends", village);

    village.restore(dawn);
    Colonies.run(village, STEPS_PER_DAY);
    tell(out, "Day 2 is rewound and played again, with the same luck", village);

    Colonies.move(Colonies.named(village, "Cleo"), village, outpost);
    tell(out, "Cleo moves to the outpost, which is another world", outpost);

    village.despawn(Colonies.named(village, "hill clan"));
    Colonies.run(village, STEPS_PER_DAY);
    Colonies.run(outpost, STEPS_PER_DAY);
    tell(out, "The hill clan has left, and day 3 ends in the village", village);
    tell(out, "Day 3 ends at the outpost", outpost);

    village.loadJson(save);
    tell(out, "The village of day 1 is loaded", village);
  }

  private static void tell(PrintStream out, String event, Colony colony) {
    out.printf("%s. Checksum %016x.%n%s%n", event, colony.checksum(), Colonies.describe(colony));
  }
}
