package dev.colonnade.internal.state.save;

import dev.colonnade.internal.state.save.binary.BinaryWorld;
import dev.colonnade.internal.state.save.binary.Envelope;
import dev.colonnade.internal.state.save.json.JsonWorldReader;
import dev.colonnade.internal.state.save.json.JsonWorldWriter;
import dev.colonnade.internal.state.save.model.FormatVersion;
import dev.colonnade.internal.state.save.model.SavedWorld;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;

/** The file formats of a saved world. */
public enum Format {
  BINARY {
    @Override
    void write(OutputStream out, SavedWorld world) throws IOException {
      Envelope.WORLD.write(out, FormatVersion.CURRENT, body -> BinaryWorld.write(body, world));
    }

    @Override
    SavedWorld read(InputStream in) throws IOException {
      return Envelope.WORLD.read(in, BinaryWorld::read);
    }
  },
  JSON {
    @Override
    void write(OutputStream out, SavedWorld world) throws IOException {
      JsonWorldWriter.write(out, world);
    }

    @Override
    SavedWorld read(InputStream in) throws IOException {
      return JsonWorldReader.read(in);
    }
  };

  abstract void write(OutputStream out, SavedWorld world) throws IOException;

  abstract SavedWorld read(InputStream in) throws IOException;
}
