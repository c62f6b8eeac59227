package dev.colonnade.samples.shooter;

import dev.colonnade.Entity;
import dev.colonnade.Prefabs;
import dev.colonnade.World;
import dev.colonnade.annotations.Resource;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Builds ships and waves from the templates in {@code prefabs.json}, which are not state. */
@Resource(saved = false)
final class Hangar {
  private static final String FILE = "prefabs.json";

  // Prefabs belong to a world, so they can be loaded only once the world and its resources exist.
  private @Nullable Prefabs prefabs;

  void open(World world) {
    try (InputStream in = Hangar.class.getResourceAsStream(FILE)) {
      prefabs = Prefabs.load(world, Objects.requireNonNull(in, FILE), FILE);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  Entity spawn(String name, Object... overrides) {
    return Objects.requireNonNull(prefabs, "The hangar is not open.").spawn(name, overrides);
  }
}
