package dev.colonnade.internal.state.save;

import dev.colonnade.internal.util.Arguments;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Path;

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
      new FileReplacement(new Disk()).replace(Arguments.present(file, "file"), writing);
    } catch (IOException e) {
      throw failure(file.toString(), e);
    }
  }

  private static UncheckedIOException failure(String name, IOException cause) {
    return new UncheckedIOException("Cannot write " + name + ": " + cause, cause);
  }
}
