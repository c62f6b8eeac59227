package dev.colonnade.internal.state.save;

import dev.colonnade.internal.state.save.binary.BinaryWorld;
import dev.colonnade.internal.state.save.binary.Envelope;
import dev.colonnade.internal.state.save.model.FormatVersion;
import dev.colonnade.internal.state.save.model.SavedWorld;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;

/** The format of {@code save} and {@code load}. */
final class BinaryFormat implements Format {
  @Override
  public void write(OutputStream out, SavedWorld world) throws IOException {
    Envelope.WORLD.write(out, FormatVersion.CURRENT, body -> BinaryWorld.write(body, world));
  }

  @Override
  public SavedWorld read(InputStream in) throws IOException {
    return Envelope.WORLD.read(in, BinaryWorld::read);
  }
}
