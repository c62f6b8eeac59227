package dev.colonnade.internal.state.save;

import dev.colonnade.internal.state.save.model.SavedWorld;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;

/**
 * A file format of a saved world. Each is a class of its own, so that a compiler which follows
 * calls, as TeaVM does, reaches Jackson only in a program that uses JSON.
 */
public interface Format {
  void write(OutputStream out, SavedWorld world) throws IOException;

  SavedWorld read(InputStream in) throws IOException;

  static Format binary() {
    return new BinaryFormat();
  }

  static Format json() {
    return new JsonFormat();
  }
}
