package dev.colonnade.samples.shooter;

import dev.colonnade.LoadException;
import dev.colonnade.Recording;
import dev.colonnade.WorldBuilder;
import dev.colonnade.samples.shooter.data.Controls;
import dev.colonnade.samples.shooter.data.Score;
import java.io.PrintStream;
import java.io.UncheckedIOException;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Random;

/** Records a battle to a file, or replays one and says whether every step came out the same. */
public final class ShooterMain {
  private static final ShooterConfig BATTLE = new ShooterConfig(1, 2_000, 400);
  private static final int STEPS = 10 * Shooter.STEPS_PER_SECOND;
  private static final String USAGE =
      """
      Usage: record FILE   fly a battle of 10 seconds on the chunk layout, and record it
             replay FILE   replay a recording on both layouts, checking every step\
      """;

  private ShooterMain() {}

  /** Exits with 1 if a replay differs or a file cannot be used, and with 2 on wrong arguments. */
  public static void main(String[] args) {
    System.exit(run(List.of(args), System.out, System.err));
  }

  static int run(List<String> args, PrintStream out, PrintStream err) {
    if (args.size() != 2 || !List.of("record", "replay").contains(args.get(0))) {
      err.println(USAGE);
      return 2;
    }
    try {
      Path file = Path.of(args.get(1));
      if (args.get(0).equals("record")) {
        record(file, out);
        return 0;
      }
      Recording recording = Recording.load(file);
      boolean chunks = replay(recording, ChunkedShooter.builder(), "Chunks", out);
      boolean objects = replay(recording, AggregatedShooter.builder(), "Aggregation", out);
      return chunks && objects ? 0 : 1;
    } catch (LoadException | UncheckedIOException | InvalidPathException e) {
      err.println(e.getMessage());
      return 1;
    }
  }

  private static void record(Path file, PrintStream out) {
    try (Shooter world = Shooters.start(ChunkedShooter.builder(), BATTLE)) {
      Recording recording = Recording.start(world);
      // Unseeded, as a player is: only the recording can repeat this flight.
      Random pilot = new Random();
      for (int step = 0; step < STEPS; step++) {
        if (step % 20 == 0) {
          world.setResource(new Controls(pilot.nextInt(3) - 1, pilot.nextInt(3) - 1, true));
        }
        world.tick();
      }
      recording.stop();
      recording.save(file);
      out.println("Recorded " + recording.steps() + " steps to " + file + ". " + summary(world));
    }
  }

  private static boolean replay(
      Recording recording, WorldBuilder<Shooter> builder, String layout, PrintStream out) {
    try (Shooter world = Shooters.start(builder, BATTLE)) {
      Recording.Result result = recording.replay(world);
      out.println(layout + ": " + result + " " + summary(world));
      return result.matches();
    }
  }

  private static String summary(Shooter world) {
    return String.format(
        Locale.ROOT,
        "Score %d, checksum %016x.",
        world.resource(Score.class).points(),
        world.checksum());
  }
}
