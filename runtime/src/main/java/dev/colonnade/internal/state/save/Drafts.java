package dev.colonnade.internal.state.save;

import java.io.IOException;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.TimeUnit;
import java.util.regex.Pattern;

/**
 * Names the drafts of one file, and clears away those that killed saves have left beside it.
 * Clearing is a courtesy, so it never fails a save.
 */
final class Drafts {
  private static final Pattern NAME = Pattern.compile("\\.colonnade-([0-9a-f]+-)?[0-9a-f]+\\.tmp");

  // A younger draft of another file may belong to a save that is still running.
  private static final long ABANDONED_AFTER_MILLIS = TimeUnit.HOURS.toMillis(1);

  private final Path directory;
  private final String prefix;
  private final List<Path> earlier = new ArrayList<>();

  Drafts(Path directory, String fileName) {
    this.directory = directory;
    // The name itself might make a draft's name too long for the file system.
    prefix = ".colonnade-" + Integer.toHexString(fileName.hashCode()) + "-";
  }

  Path newDraft() {
    return directory.resolve(
        prefix + Long.toHexString(ThreadLocalRandom.current().nextLong()) + ".tmp");
  }

  /**
   * Deletes the old drafts of any file, and notes this file's others for {@link #deleteEarlier}.
   */
  void deleteAbandoned() {
    try (DirectoryStream<Path> drafts =
        Files.newDirectoryStream(directory, file -> NAME.matcher(nameOf(file)).matches())) {
      for (Path draft : drafts) {
        if (isAbandoned(draft)) {
          delete(draft);
        } else if (nameOf(draft).startsWith(prefix)) {
          earlier.add(draft);
        }
      }
    } catch (IOException | DirectoryIteratorException ignored) {
      // A directory can be writable without being readable.
    }
  }

  /**
   * Deletes the drafts that this file had before. A save that is still writing one starts again, so
   * call this only after a success: two saves then cannot hold each other up for ever.
   */
  void deleteEarlier() {
    earlier.forEach(Drafts::delete);
  }

  static void delete(Path draft) {
    try {
      Files.deleteIfExists(draft);
    } catch (IOException ignored) {
      // A later save tries again.
    }
  }

  private static boolean isAbandoned(Path draft) {
    try {
      long age = System.currentTimeMillis() - Files.getLastModifiedTime(draft).toMillis();
      return age > ABANDONED_AFTER_MILLIS;
    } catch (IOException renamedMeanwhile) {
      return false;
    }
  }

  private static String nameOf(Path file) {
    return String.valueOf(file.getFileName());
  }
}
