package dev.colonnade.internal.state.save;

import dev.colonnade.internal.util.Arguments;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFileAttributeView;
import java.util.concurrent.ThreadLocalRandom;

/** Writes files and streams, with unchecked errors that name them. */
public final class FileSink {
  /** Writes a whole file. */
  public interface Writing {
    void writeTo(OutputStream out) throws IOException;
  }

  private FileSink() {}

  public static void write(OutputStream out, Writing writing) {
    try {
      writing.writeTo(Arguments.present(out, "stream"));
    } catch (IOException e) {
      throw failure("the stream", e);
    }
  }

  /** Replaces a file in one step, once all of the new one is on the disk. A link is followed. */
  public static void write(Path file, Writing writing) {
    try {
      Path target =
          Files.exists(Arguments.present(file, "file")) ? file.toRealPath() : file.toAbsolutePath();
      if (Files.exists(target) && !Files.isRegularFile(target)) {
        throw new FileAlreadyExistsException(target.toString(), null, "it is not a regular file");
      }
      Path draft =
          target.resolveSibling(
              ".colonnade-" + Long.toHexString(ThreadLocalRandom.current().nextLong()) + ".tmp");
      try {
        writeDraft(draft, target, writing);
        Files.move(
            draft, target, StandardCopyOption.ATOMIC_MOVE, StandardCopyOption.REPLACE_EXISTING);
      } finally {
        Files.deleteIfExists(draft);
      }
    } catch (IOException e) {
      throw failure(file.toString(), e);
    }
  }

  private static void writeDraft(Path draft, Path target, Writing writing) throws IOException {
    try (FileChannel channel =
        FileChannel.open(draft, StandardOpenOption.CREATE_NEW, StandardOpenOption.WRITE)) {
      PosixFileAttributeView attributes =
          Files.getFileAttributeView(draft, PosixFileAttributeView.class);
      // Some file systems give all files the same permissions, and refuse to set any.
      if (attributes != null
          && Files.exists(target)
          && !Files.getPosixFilePermissions(target)
              .equals(attributes.readAttributes().permissions())) {
        attributes.setPermissions(Files.getPosixFilePermissions(target));
      }
      OutputStream out = new BufferedOutputStream(Channels.newOutputStream(channel), 1 << 16);
      writing.writeTo(out);
      out.flush();
      channel.force(true);
    }
  }

  private static UncheckedIOException failure(String name, IOException cause) {
    return new UncheckedIOException("Cannot write " + name + ": " + cause, cause);
  }
}
