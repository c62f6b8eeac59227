package dev.colonnade.tests.prefabs;

import static com.google.common.truth.Truth.assertThat;
import static dev.colonnade.tests.prefabs.PrefabText.assertRefused;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.colonnade.Prefabs;
import dev.colonnade.tests.prefabs.Realm.Box;
import dev.colonnade.tests.prefabs.Realm.Vec;
import dev.colonnade.tests.support.WorldTest;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.io.UncheckedIOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

final class PrefabDirectoryTest extends WorldTest<Realm> {
  @TempDir Path folder;

  PrefabDirectoryTest() {
    super(Realm.class);
  }

  private Path write(String name, String text) throws IOException {
    Path file = folder.resolve(name);
    Files.createDirectories(file.getParent());
    return Files.writeString(file, text.replace('`', '"'));
  }

  private void refused(String... parts) {
    assertRefused(() -> Prefabs.load(world, folder), parts);
  }

  @Test
  void filesAreReadInOrderOfNameAndExtendEachOther() throws IOException {
    write("z.JSON", "{`human`: {`components`: {`Box`: [[1, 2, 3], true]}}}");
    write("b.json/deep/c.json", "{`squire`: {}, `page`: {}}");
    write("a.json", "{`knight`: {`extends`: `human`, `components`: {`Box`: {`extents.x`: 9}}}}");

    Prefabs prefabs = Prefabs.load(world, folder);

    assertThat(prefabs.names()).containsExactly("knight", "squire", "page", "human").inOrder();
    assertThat(world.get(prefabs.spawn("knight"), Box.class))
        .isEqualTo(new Box(new Vec(9, 2, 3), true));
  }

  @Test
  void hiddenFilesAndBackupsAreLeftOut() throws IOException {
    for (String name :
        List.of("a.json", "a.json~", "a.json.bak", "#a.json#", "._a.json", ".git/a.json", "a.md")) {
      write(".assets/" + name, "{`a`: {}}");
    }

    assertThat(Prefabs.load(world, folder.resolve(".assets")).names()).containsExactly("a");
  }

  @Test
  @DisabledOnOs(OS.WINDOWS)
  void linksAreFollowedAndEachFileIsReadOnce() throws IOException {
    Path own = write("game/a.json", "{`a`: {}}");
    Path game = own.getParent();
    Files.createSymbolicLink(game.resolve("loop"), game);
    Files.createSymbolicLink(game.resolve("again.json"), own);
    Files.createSymbolicLink(game.resolve("mod"), write("mod/b.json", "{`b`: {}}").getParent());

    assertThat(Prefabs.load(world, game).names()).containsExactly("a", "b").inOrder();

    Files.createSymbolicLink(game.resolve("lost.json"), game.resolve("nowhere"));
    assertThat(assertThrows(UncheckedIOException.class, () -> Prefabs.load(world, game)))
        .hasMessageThat()
        .contains("lost.json");
  }

  @Test
  void directoryMayBeInAnArchive() throws IOException {
    try (FileSystem jar =
        FileSystems.newFileSystem(folder.resolve("game.jar"), Map.of("create", "true"))) {
      Path units = Files.createDirectories(jar.getPath("prefabs/units"));
      Files.writeString(units.resolve("a.json"), "{\"a\": {}}");

      assertThat(Prefabs.load(world, jar.getPath("prefabs")).names()).containsExactly("a");
    }
  }

  @Test
  void reloadFindsNewAndDeletedFilesAndKeepsAllIfOneIsBad() throws IOException {
    Path first = write("a.json", "{`a`: {}}");
    Prefabs prefabs = Prefabs.load(world, folder);

    write("b.json", "{`b`: {}}");
    Files.delete(first);
    prefabs.reload();
    write("c.json", "{`c`: {}}");
    write("d.json", "{`d`: ");

    assertRefused(prefabs::reload, "d.json, line 1");
    assertThat(prefabs.names()).containsExactly("b");
  }

  @Test
  void nameInTwoFilesGetsBothPlaces() throws IOException {
    write("a.json", "{\n`orc`: {}}");
    write("b.json", "{\n\n`orc`: {}}");

    refused("b.json, line 3: The prefab 'orc' is already defined in", "a.json, line 2");
  }

  @Test
  void mistakeIsReportedInTheFileThatHasIt() throws IOException {
    write("a.json", "{`a`: {`extends`: `base`, `children`: {`hat`: null}}}");
    write("b.json", "{`base`: {\n`components`: {`Lnk`: {}}}}");
    refused("b.json, line 2", "nearest is 'Link'");

    write("b.json", "{`base`: {\n`components`: {`Link`: [`@hat`]}, `children`: {`hat`: {}}}}");
    refused("b.json, line 2", "a.json, line 1) has no child 'hat'");

    write("b.json", "{`bass`: {}}");
    refused("a.json, line 1", "nearest is 'bass'");
  }

  @Test
  void emptyDirectoryIsRefused() {
    refused(folder.toString(), "no .json file");
  }

  @Test
  void totalSizeIsRefusedBeforeAnyFileIsRead() throws IOException {
    for (String name : List.of("a.json", "b.json", "c.json")) {
      try (RandomAccessFile file = new RandomAccessFile(folder.resolve(name).toFile(), "rw")) {
        file.setLength(11 << 20);
      }
    }

    refused("limit of 32 MiB");
  }
}
