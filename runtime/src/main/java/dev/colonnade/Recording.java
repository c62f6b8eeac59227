package dev.colonnade;

import dev.colonnade.internal.state.save.FileSink;
import dev.colonnade.internal.state.save.FileSource;
import dev.colonnade.internal.state.save.model.Refusal;
import dev.colonnade.internal.state.save.replay.Player;
import dev.colonnade.internal.state.save.replay.Recorder;
import dev.colonnade.internal.state.save.replay.RecordingData;
import dev.colonnade.internal.util.Arguments;
import dev.colonnade.internal.world.WorldParts;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.OptionalInt;
import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;

/**
 * A run of a world that can be played again: its starting state, then every schedule call, event
 * sent from outside, resource set and switch, with a {@link World#checksum()} after each step.
 *
 * <pre>{@code
 * Recording recording = Recording.start(game);
 * game.send(new Fire());
 * game.update(1f / 60);
 * recording.stop();
 * recording.save(path);
 *
 * Recording.Result result = Recording.load(path).replay(ChunkedGame.create());
 * }</pre>
 *
 * <p><b>Nothing else is recorded.</b> Spawning, despawning or changing entities from outside a
 * system, changing a resource object in place, {@code load}, {@code restore} and {@code trim} are
 * not replayed, and a replay differs from there on. Send input as events or with {@code
 * setResource}.
 *
 * <p>Each recorded step costs one checksum, which visits every entity.
 */
public final class Recording {
  private final RecordingData data;
  private final String name;
  private @Nullable Recorder recorder;

  private Recording(RecordingData data, String name, @Nullable Recorder recorder) {
    this.data = data;
    this.name = name;
    this.recorder = recorder;
  }

  /**
   * Starts to record a world, between any two steps. Until {@link #stop}, sending an event that
   * holds a reference that is not data and has no {@link Codec} is refused.
   *
   * @throws IllegalStateException if the world is being recorded, or could not be saved
   */
  public static Recording start(World world) {
    Recorder recorder = WorldParts.of(world).startRecording();
    return new Recording(recorder.data(), "the recording", recorder);
  }

  /**
   * Reads a saved recording.
   *
   * @throws LoadException if the file is not a whole recording
   */
  public static Recording load(Path file) {
    return load(FileSource.of(file));
  }

  /** As {@link #load(Path)}, and leaves the stream open. */
  public static Recording load(InputStream in) {
    return load(FileSource.of(in));
  }

  private static Recording load(FileSource source) {
    return new Recording(source.read(RecordingData::read), source.name(), null);
  }

  /** Ends the recording. Stopping twice does nothing. */
  public void stop() {
    if (recorder != null) {
      recorder.stop();
      recorder = null;
    }
  }

  /**
   * The number of steps so far, of all schedules. One call of a fixed schedule may be none or
   * several.
   */
  public int steps() {
    return data.steps();
  }

  /** Saves all that has been recorded so far. If that fails, an earlier file stays whole. */
  public void save(Path file) {
    FileSink.write(file, data::write);
  }

  /** As {@link #save(Path)}, and leaves the stream open. */
  public void save(OutputStream out) {
    FileSink.write(out, data::write);
  }

  /**
   * Replaces a world's contents with the starting state, and plays the run up to its end or the
   * first step that differs. The world is left there. What a system throws reaches the caller.
   *
   * @throws LoadException if the world lacks something that the recording needs; it is then
   *     unchanged
   */
  public Result replay(World world) {
    return replay(world, step -> {});
  }

  /** As {@link #replay(World)}, and calls back after each step with its number, from 1. */
  public Result replay(World world, IntConsumer afterStep) {
    Arguments.present(afterStep, "callback");
    return new Result(
        Refusal.naming(name, () -> WorldParts.of(world).player(data)).play(afterStep));
  }

  /** How a replay went. Its {@code toString} says so in a sentence. */
  public static final class Result {
    private final Player.Outcome outcome;

    private Result(Player.Outcome outcome) {
      this.outcome = outcome;
    }

    /** Whether every checksum was the recorded one. */
    public boolean matches() {
      return outcome.difference() == null;
    }

    /** The number of steps that ran, including one that differed. */
    public int steps() {
      return outcome.steps();
    }

    /** The number of the first step that differs, from 1; or 0 if the starting state does. */
    public OptionalInt firstDifference() {
      return matches() ? OptionalInt.empty() : OptionalInt.of(steps());
    }

    @Override
    public String toString() {
      return matches()
          ? "All " + steps() + " steps match the recording."
          : "The replay differs at "
              + outcome.difference()
              + ". Look for changed code, state that is not saved, or an entity that was changed"
              + " from outside a system.";
    }
  }
}
