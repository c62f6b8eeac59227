package dev.colonnade.samples.window;

import static com.google.common.truth.Truth.assertThat;

import dev.colonnade.Entity;
import dev.colonnade.samples.shooter.ShooterConfig;
import dev.colonnade.samples.shooter.data.Controls;
import dev.colonnade.samples.shooter.data.Health;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class MatchTest {
  private static final float FRAME = 1f / 60;
  private static final Controls FIRING = new Controls(1, 0, true);

  @TempDir Path folder;

  private Path file;
  private Match match;

  @BeforeEach
  void start() {
    file = folder.resolve("quick.save");
    match = new Match(new ShooterConfig(1, 200, 60), file);
  }

  @AfterEach
  void close() {
    match.close();
  }

  @Test
  void partOfAStepOnlyMovesThePicture() {
    long before = checksum();
    match.advance(FRAME / 4, FIRING);

    assertThat(checksum()).isEqualTo(before);
    assertThat(match.lag()).isWithin(1e-6f).of(FRAME * 3 / 4);
  }

  @Test
  void rewindingUndoesAsMuchTimeAsItTakes() {
    play(30);
    long before = checksum();
    play(45);
    assertThat(checksum()).isNotEqualTo(before);

    rewind(45);
    assertThat(checksum()).isEqualTo(before);
  }

  @Test
  void rewindingStopsAfterTenSeconds() {
    play(50);
    long oldest = checksum();
    play(600);
    rewind(700);

    assertThat(checksum()).isEqualTo(oldest);
  }

  @Test
  void loadingReturnsToTheSave() {
    play(30);
    long saved = checksum();
    assertThat(match.save()).startsWith("Saved");
    play(30);

    assertThat(match.load()).startsWith("Loaded");
    assertThat(checksum()).isEqualTo(saved);
  }

  @Test
  void missingOrDamagedSaveIsReportedAndPlayGoesOn() throws IOException {
    long before = checksum();
    assertThat(match.load()).startsWith("Nothing is saved");
    Files.writeString(file, "not a battle");

    assertThat(match.load()).startsWith("Not loaded");
    assertThat(checksum()).isEqualTo(before);
  }

  @Test
  void restartingBeginsTheSameBattleAgain() {
    long first = checksum();
    play(30);
    match.restart();
    rewind(1);

    assertThat(checksum()).isEqualTo(first);
  }

  @ParameterizedTest
  @EnumSource
  void switchingOffAnyRuleEndsTheKilling(Rule rule) {
    play(300);
    rule.toggle(match.world());
    assertThat(shipsLostAfterAPause()).isEqualTo(0);

    rule.toggle(match.world());
    assertThat(shipsLostAfterAPause()).isGreaterThan(0);
  }

  /** Lets bullets land and fires burn out, and then counts the losses of five seconds. */
  private long shipsLostAfterAPause() {
    play(240, Controls.IDLE);
    List<Entity> ships = match.world().select(Health.class).stream().toList();
    play(300, Controls.IDLE);
    return ships.stream().filter(ship -> !match.world().isAlive(ship)).count();
  }

  private void play(int frames) {
    play(frames, FIRING);
  }

  private void play(int frames, Controls controls) {
    for (int i = 0; i < frames; i++) {
      match.advance(FRAME, controls);
    }
  }

  private void rewind(int frames) {
    for (int i = 0; i < frames; i++) {
      match.rewind(FRAME);
    }
  }

  private long checksum() {
    return match.world().checksum();
  }
}
