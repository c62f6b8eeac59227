package dev.colonnade.tests.saving;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.colonnade.Prefabs;
import dev.colonnade.Recording;
import dev.colonnade.tests.support.Layout;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Duration;
import java.time.Instant;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

class DiskTest {
  @TempDir Path folder;

  @AfterEach
  void clearTheFlag() {
    Thread.interrupted();
  }

  @EachLayoutAndFormat
  void interruptedThreadSavesAndLoadsAndKeepsItsFlag(Layout layout, Format format) {
    Sandbox world = Worlds.midGame(layout);
    Sandbox loaded = Sandboxes.create(layout);

    Thread.currentThread().interrupt();
    format.save(world, folder.resolve("slot"));
    format.load(loaded, folder.resolve("slot"));

    assertThat(Thread.interrupted()).isTrue();
    assertThat(Worlds.contents(loaded)).isEqualTo(Worlds.contents(world));
  }

  @EachLayout
  void interruptedThreadKeepsRecordingsAndReadsPrefabs(Layout layout) throws IOException {
    Sandbox world = Worlds.midGame(layout);
    Recording recording = Recording.start(world);
    Worlds.play(world, 3);
    recording.stop();
    Path prefabs = Files.writeString(folder.resolve("prefabs.json"), "{\"rock\": {}}");

    Thread.currentThread().interrupt();
    recording.save(folder.resolve("run"));

    assertThat(Recording.load(folder.resolve("run")).steps()).isEqualTo(recording.steps());
    assertThat(Prefabs.load(world, prefabs).names()).containsExactly("rock");
    assertThat(Thread.interrupted()).isTrue();
  }

  @EachLayoutAndFormat
  @DisabledOnOs(value = OS.WINDOWS, disabledReason = "Making a link needs a privilege.")
  void danglingLinksAreFollowed(Layout layout, Format format) throws IOException {
    Path cloud = Files.createDirectory(folder.resolve("cloud"));
    Path link = Files.createSymbolicLink(folder.resolve("slot"), Path.of("cloud/latest"));
    Files.createSymbolicLink(cloud.resolve("latest"), Path.of("first"));
    Sandbox world = Worlds.midGame(layout);

    format.save(world, link);

    assertThat(Files.isSymbolicLink(link)).isTrue();
    assertThat(Files.readAllBytes(cloud.resolve("first"))).isEqualTo(format.save(world));
  }

  @EachLayoutAndFormat
  @DisabledOnOs(value = OS.WINDOWS, disabledReason = "Making a link needs a privilege.")
  void linkToItselfIsRefusedAndKept(Layout layout, Format format) throws IOException {
    Path link = Files.createSymbolicLink(folder.resolve("slot"), Path.of("slot"));

    assertThat(
            assertThrows(
                UncheckedIOException.class, () -> format.save(Sandboxes.create(layout), link)))
        .hasMessageThat()
        .containsMatch("slot.*Loop");
    assertThat(Files.isSymbolicLink(link)).isTrue();
  }

  @EachLayoutAndFormat
  void oldDraftsGoAndOtherFilesStay(Layout layout, Format format) throws IOException {
    leave(".colonnade-9f3c.tmp", Duration.ofHours(2));
    leave(".colonnade-1a-9f3c.tmp", Duration.ofHours(2));
    leave(".colonnade-1a-77.tmp", Duration.ofMinutes(1));
    leave(".colonnade-notes.tmp", Duration.ofHours(2));

    format.save(Sandboxes.create(layout), folder.resolve("slot"));

    assertThat(folder.toFile().list())
        .asList()
        .containsExactly("slot", ".colonnade-1a-77.tmp", ".colonnade-notes.tmp");
  }

  private void leave(String name, Duration age) throws IOException {
    Files.setLastModifiedTime(
        Files.createFile(folder.resolve(name)), FileTime.from(Instant.now().minus(age)));
  }
}
