package dev.colonnade.internal.state.save;

import dev.colonnade.internal.state.save.json.JsonWorldReader;
import dev.colonnade.internal.state.save.json.JsonWorldWriter;
import dev.colonnade.internal.state.save.model.SavedWorld;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;

/** The format of {@code saveJson} and {@code loadJson}. */
final class JsonFormat implements Format {
  @Override
  public void write(OutputStream out, SavedWorld world) throws IOException {
    JsonWorldWriter.write(out, world);
  }

  @Override
  public SavedWorld read(InputStream in) throws IOException {
    return JsonWorldReader.read(in);
  }
}
