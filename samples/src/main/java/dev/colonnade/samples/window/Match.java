package dev.colonnade.samples.window;

import dev.colonnade.samples.shooter.ChunkedShooter;
import dev.colonnade.samples.shooter.Shooter;
import dev.colonnade.samples.shooter.ShooterConfig;
import dev.colonnade.samples.shooter.Shooters;
import dev.colonnade.samples.shooter.data.Controls;
import java.nio.file.Files;
import java.nio.file.Path;

/** A battle being played: it follows the wall clock, forward or back, and can be saved. */
final class Match implements AutoCloseable {
  private static final float STEP_SECONDS = 1f / Shooter.STEPS_PER_SECOND;
  private static final int MOST_STEPS_PER_FRAME = 12;
  private static final int HISTORY_STEPS = 10 * Shooter.STEPS_PER_SECOND;

  private final ShooterConfig config;
  private final Path saveFile;
  private Shooter world;
  private History history = new History(HISTORY_STEPS);

  // How far the picture is from the step before the world's (0) to the world's own (1).
  private float alpha;

  Match(ShooterConfig config, Path saveFile) {
    this.config = config;
    this.saveFile = saveFile;
    world = Shooters.start(ChunkedShooter.builder(), config);
  }

  Shooter world() {
    return world;
  }

  /** The seconds by which the picture trails the world. Drawing interpolates by it. */
  float lag() {
    return (1 - alpha) * STEP_SECONDS;
  }

  /** Runs the steps that are due. It counts them itself, to take a snapshot before each. */
  void advance(float seconds, Controls controls) {
    for (alpha += steps(seconds); alpha >= 1; alpha--) {
      history.remember(world);
      world.setResource(controls);
      world.tick();
    }
  }

  /** Goes back in time, as far as the history reaches. */
  void rewind(float seconds) {
    for (alpha -= steps(seconds); alpha < 0; alpha++) {
      if (!history.stepBack(world)) {
        alpha = 0;
        return;
      }
    }
  }

  void restart() {
    world.close();
    world = Shooters.start(ChunkedShooter.builder(), config);
    history = new History(HISTORY_STEPS);
  }

  /** Saves the battle, and returns what to tell the player. */
  String save() {
    try {
      world.save(saveFile);
      return "Saved to " + saveFile;
    } catch (RuntimeException e) {
      return "Not saved: " + e.getMessage();
    }
  }

  /** Loads the saved battle, and returns what to tell the player. If it fails, play goes on. */
  String load() {
    if (!Files.exists(saveFile)) {
      return "Nothing is saved yet. F5 saves.";
    }
    try {
      world.load(saveFile);
      history = new History(HISTORY_STEPS);
      return "Loaded " + saveFile;
    } catch (RuntimeException e) {
      return "Not loaded: " + e.getMessage();
    }
  }

  @Override
  public void close() {
    world.close();
  }

  private static float steps(float seconds) {
    return Math.min(seconds / STEP_SECONDS, MOST_STEPS_PER_FRAME);
  }
}
