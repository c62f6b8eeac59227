package dev.colonnade.internal.state.save.prefab;

import dev.colonnade.LoadException;
import dev.colonnade.LoadException.Reason;
import dev.colonnade.internal.state.save.model.Refusal;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;

/** Finds the prefab files under a directory, in the same order on every platform. */
final class PrefabDirectory {
  private static final int MAX_BYTES = 32 << 20;
  private static final int MAX_ENTRIES = 100_000;

  private final Path root;
  private final List<Path> files = new ArrayList<>();
  // Real paths, so that a link to what has been seen adds nothing, and a loop ends.
  private final Set<Path> seen = new HashSet<>();
  private int entries;
  private long bytes;

  private PrefabDirectory(Path root) {
    this.root = root;
  }

  static List<Path> list(Path root) {
    PrefabDirectory directory = new PrefabDirectory(root);
    try {
      directory.search(root);
    } catch (IOException e) {
      throw new UncheckedIOException("Cannot read " + root + ": " + e, e);
    }
    if (directory.files.isEmpty()) {
      throw directory.refuse("There is no .json file in it. Add one, or correct the path.");
    }
    return directory.files;
  }

  private void search(Path directory) throws IOException {
    if (!seen.add(directory.toRealPath())) {
      return;
    }
    for (Map.Entry<String, Path> entry : visibleEntries(directory).entrySet()) {
      if (Files.isDirectory(entry.getValue())) {
        search(entry.getValue());
      } else if (entry.getKey().toLowerCase(Locale.ROOT).endsWith(".json")) {
        add(entry.getValue());
      }
    }
  }

  /** By name as text, since the order of paths differs by platform. */
  private Map<String, Path> visibleEntries(Path directory) throws IOException {
    Map<String, Path> visible = new TreeMap<>();
    try (DirectoryStream<Path> listing = Files.newDirectoryStream(directory)) {
      for (Path entry : listing) {
        if (++entries > MAX_ENTRIES) {
          throw refuse(
              "It holds more files and directories than the limit of "
                  + MAX_ENTRIES
                  + ". Give the prefabs a directory of their own.");
        }
        String name = entry.getFileName().toString();
        if (!name.startsWith(".")) {
          visible.put(name, entry);
        }
      }
    }
    return visible;
  }

  private void add(Path file) throws IOException {
    // A broken link fails here, since prefabs would be missing. A pipe is left out, as it may
    // block.
    if (seen.add(file.toRealPath()) && Files.isRegularFile(file)) {
      files.add(file);
      bytes += Files.size(file);
    }
    if (bytes > MAX_BYTES) {
      throw refuse(
          "Its .json files are together larger than the limit of "
              + (MAX_BYTES >> 20)
              + " MiB. Load its parts separately.");
    }
  }

  private LoadException refuse(String detail) {
    return new Refusal(Reason.INVALID, detail).in(root.toString());
  }
}
