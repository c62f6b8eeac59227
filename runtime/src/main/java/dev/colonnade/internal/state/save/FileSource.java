package dev.colonnade.internal.state.save;

import dev.colonnade.internal.state.save.model.Refusal;
import dev.colonnade.internal.util.Arguments;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A file or stream to load. Its errors are unchecked, and name it. */
public final class FileSource {
  /** Reads a whole file. */
  public interface Reading<T> {
    T readFrom(InputStream in) throws IOException;
  }

  private final String name;
  private final @Nullable Path file;
  private final @Nullable InputStream stream;

  private FileSource(String name, @Nullable Path file, @Nullable InputStream stream) {
    this.name = name;
    this.file = file;
    this.stream = stream;
  }

  public static FileSource of(Path file) {
    return new FileSource(Arguments.present(file, "file").toString(), file, null);
  }

  public static FileSource of(InputStream stream) {
    return of(stream, "the stream");
  }

  /** A stream, which is left open. */
  public static FileSource of(InputStream stream, String name) {
    return new FileSource(
        Arguments.present(name, "name"), null, Arguments.present(stream, "stream"));
  }

  public String name() {
    return name;
  }

  public <T> T read(Reading<T> reading) {
    return Refusal.naming(
        name,
        () -> {
          try (InputStream opened = file == null ? null : Files.newInputStream(file)) {
            return reading.readFrom(opened != null ? opened : Objects.requireNonNull(stream));
          } catch (IOException e) {
            throw new UncheckedIOException("Cannot read " + name + ": " + e, e);
          }
        });
  }
}
