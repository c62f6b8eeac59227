package dev.colonnade.internal.state.save;

import dev.colonnade.internal.state.save.FileSink.Writing;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.channels.Channels;
import java.nio.channels.ClosedByInterruptException;
import java.nio.channels.FileChannel;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.FileSystemLoopException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFileAttributeView;
import java.util.Objects;

/**
 * One save to a file: it writes a draft beside the file, forces it to the disk, and renames it.
 *
 * <p>Games save as they exit, often on a thread that has been interrupted. An interrupt closes a
 * channel, so the step that it hits is done again, and the thread gets its flag back at the end.
 */
final class FileReplacement {
  private static final int MAX_LINKS = 40;
  private static final int BUFFER_BYTES = 1 << 16;

  // The pause doubles, so a rename is given up after 630 ms.
  private static final long FIRST_PAUSE_MILLIS = 10;
  private static final long LAST_PAUSE_MILLIS = 320;

  private final Disk disk;
  private boolean interrupted;

  private interface Step {
    void run() throws IOException, InterruptedException;
  }

  FileReplacement(Disk disk) {
    this.disk = disk;
  }

  /** {@code writing} may be called more than once. */
  void replace(Path file, Writing writing) throws IOException {
    Path target = followLinks(file.toAbsolutePath());
    if (Files.exists(target) && !Files.isRegularFile(target)) {
      throw new FileAlreadyExistsException(target.toString(), null, "it is not a regular file");
    }
    Path directory = Objects.requireNonNull(target.getParent());
    Drafts drafts = new Drafts(directory, String.valueOf(target.getFileName()));
    drafts.deleteAbandoned();
    try {
      uninterruptibly(() -> writeAndRename(drafts, target, writing));
      drafts.deleteEarlier();
      syncIfPossible(directory);
    } finally {
      if (interrupted) {
        Thread.currentThread().interrupt();
      }
    }
  }

  /** Unlike {@code toRealPath}, it also follows a link to a file that does not exist yet. */
  private static Path followLinks(Path file) throws IOException {
    Path target = file;
    for (int links = 0; Files.isSymbolicLink(target); links++) {
      if (links == MAX_LINKS) {
        throw new FileSystemLoopException(file.toString());
      }
      target = target.resolveSibling(Files.readSymbolicLink(target));
    }
    return target;
  }

  private void writeAndRename(Drafts drafts, Path target, Writing writing) throws IOException {
    while (true) {
      Path draft = drafts.newDraft();
      FileChannel channel =
          FileChannel.open(draft, StandardOpenOption.CREATE_NEW, StandardOpenOption.WRITE);
      try {
        try (channel) {
          copyPermissions(target, draft);
          OutputStream out =
              new BufferedOutputStream(Channels.newOutputStream(channel), BUFFER_BYTES);
          writing.writeTo(out);
          out.flush();
          channel.force(true);
        }
        renamePatiently(draft, target);
        return;
      } catch (NoSuchFileException e) {
        // If the draft is gone, another save of this file took it for a leftover.
        if (Files.exists(draft)) {
          throw e;
        }
      } finally {
        Drafts.delete(draft);
      }
    }
  }

  private static void copyPermissions(Path target, Path draft) throws IOException {
    PosixFileAttributeView attributes =
        Files.getFileAttributeView(draft, PosixFileAttributeView.class);
    // Some file systems give all files the same permissions, and refuse to set any.
    if (attributes != null
        && Files.exists(target)
        && !Files.getPosixFilePermissions(target)
            .equals(attributes.readAttributes().permissions())) {
      attributes.setPermissions(Files.getPosixFilePermissions(target));
    }
  }

  /** Windows denies a rename while a scanner or an indexer has either file open. */
  private void renamePatiently(Path draft, Path target) throws IOException {
    for (long pause = FIRST_PAUSE_MILLIS; ; pause *= 2) {
      try {
        disk.rename(draft, target);
        return;
      } catch (FileSystemException e) {
        // A sharing violation has no subclass of its own.
        boolean denied =
            e instanceof AccessDeniedException || e.getClass() == FileSystemException.class;
        if (!denied || pause > LAST_PAUSE_MILLIS) {
          throw e;
        }
      }
      long millis = pause;
      uninterruptibly(() -> disk.pause(millis));
    }
  }

  /** Until its directory is synced, a power cut can undo the rename. */
  private void syncIfPossible(Path directory) {
    try {
      uninterruptibly(() -> disk.syncDirectory(directory));
    } catch (IOException | UnsupportedOperationException ignored) {
      // Windows cannot open a directory, and some file systems cannot sync one.
    }
  }

  private void uninterruptibly(Step step) throws IOException {
    while (true) {
      interrupted |= Thread.interrupted();
      try {
        step.run();
        return;
      } catch (ClosedByInterruptException | InterruptedException e) {
        interrupted = true;
      }
    }
  }
}
