package dev.colonnade.internal.state.save;

import dev.colonnade.Entity;
import dev.colonnade.LoadOption;
import dev.colonnade.internal.state.save.binary.BinaryWorld;
import dev.colonnade.internal.state.save.binary.Envelope;
import dev.colonnade.internal.state.save.json.JsonWorldReader;
import dev.colonnade.internal.state.save.json.JsonWorldWriter;
import dev.colonnade.internal.state.save.model.SavedWorld;
import dev.colonnade.internal.util.Arguments;
import dev.colonnade.internal.world.Engine;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;

/** The saving methods of a world, in one format. */
public enum Saving {
  BINARY {
    @Override
    void write(OutputStream out, SavedWorld world) throws IOException {
      Envelope.WORLD.write(out, body -> BinaryWorld.write(body, world));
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

  public void save(Engine engine, Path file) {
    FileSink.write(file, capture(engine));
  }

  public void save(Engine engine, OutputStream out) {
    FileSink.write(out, capture(engine));
  }

  public void load(Engine engine, FileSource source, LoadOption[] options) {
    engine.guard().checkBetweenSteps("load a world");
    decode(source, options, (saved, losses) -> new PendingLoad(engine, saved, losses)).apply();
    engine.runner().finish();
  }

  public Map<Entity, Entity> merge(Engine engine, FileSource source, LoadOption[] options) {
    engine.guard().checkChange("merge a saved world");
    Map<Entity, Entity> made =
        decode(source, options, (saved, losses) -> new PendingEntities(engine, saved, losses))
            .merge();
    engine.runner().finish();
    return made;
  }

  private FileSink.Writing capture(Engine engine) {
    engine.guard().checkBetweenSteps("save the world");
    SavedWorld world = WorldCapture.of(engine);
    return out -> write(out, world);
  }

  private <T> T decode(
      FileSource source, LoadOption[] options, BiFunction<SavedWorld, DataLosses, T> fit) {
    boolean lossAllowed =
        List.of(Arguments.present(options, "options")).contains(LoadOption.ALLOW_DATA_LOSS);
    return source.read(
        in -> {
          DataLosses losses = new DataLosses();
          T fitted = fit.apply(read(in), losses);
          if (!lossAllowed) {
            losses.refuseAny(
                "Mark what was renamed with @FormerName, or pass LoadOption.ALLOW_DATA_LOSS.");
          }
          return fitted;
        });
  }
}
