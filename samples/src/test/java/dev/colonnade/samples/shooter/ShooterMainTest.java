package dev.colonnade.samples.shooter;

import static com.google.common.truth.Truth.assertThat;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.colonnade.Recording;
import dev.colonnade.samples.shooter.data.Health;
import dev.colonnade.samples.shooter.data.Player;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ShooterMainTest {
  @TempDir Path folder;

  private final ByteArrayOutputStream out = new ByteArrayOutputStream();
  private final ByteArrayOutputStream err = new ByteArrayOutputStream();

  @Test
  void recordingReplaysOnBothLayouts() {
    String file = folder.resolve("battle.replay").toString();
    assertThat(run("record", file)).isEqualTo(0);
    String recorded = out.toString(UTF_8).strip();
    String ending = recorded.substring(recorded.lastIndexOf("Score"));

    assertThat(run("replay", file)).isEqualTo(0);
    assertThat(out.toString(UTF_8).lines().skip(1))
        .containsExactly(
            "Chunks: All 600 steps match the recording. " + ending,
            "Aggregation: All 600 steps match the recording. " + ending);
  }

  @Test
  void replayThatDiffersFails() {
    Path file = folder.resolve("tampered.replay");
    try (Shooter world = Battles.CHUNKS.start(new ShooterConfig(1, 100, 10))) {
      Recording recording = Recording.start(world);
      Battles.play(world, 1, 5);
      world.select(Player.class).set(new Health(1, 1));
      Battles.play(world, 6, 10);
      recording.save(file);
    }

    assertThat(run("replay", file.toString())).isEqualTo(1);
    assertThat(out.toString(UTF_8)).contains("differs at step 6");
  }

  @Test
  void missingOrForeignFileIsNamed() throws IOException {
    Path file = folder.resolve("notes.txt");
    assertThat(run("replay", file.toString())).isEqualTo(1);
    Files.writeString(file, "These are not the bytes of a recording.");
    assertThat(run("replay", file.toString())).isEqualTo(1);

    assertThat(err.toString(UTF_8).lines().filter(line -> line.contains("notes.txt"))).hasSize(2);
  }

  @Test
  void wrongArgumentsGetTheUsage() {
    assertThat(run()).isEqualTo(2);
    assertThat(run("rewind", "battle.replay")).isEqualTo(2);
    assertThat(err.toString(UTF_8)).startsWith("Usage:");
  }

  private int run(String... args) {
    return ShooterMain.run(
        List.of(args), new PrintStream(out, true, UTF_8), new PrintStream(err, true, UTF_8));
  }
}
