package dev.colonnade.tests.released;

import static dev.colonnade.tests.released.Parts.mix;

import dev.colonnade.Snapshot;
import dev.colonnade.World;
import dev.colonnade.annotations.Once;
import dev.colonnade.annotations.Resource;
import dev.colonnade.tests.released.Parts.Trail;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.InputStream;

/**
 * Keeps an earlier colony and returns to it. A recording leaves out such calls from outside, so
 * systems post them.
 */
@Resource(saved = false)
final class Archive {
  private final ByteArrayOutputStream binary = new ByteArrayOutputStream();
  private final ByteArrayOutputStream json = new ByteArrayOutputStream();
  private Snapshot snapshot;

  private void keep(World world) {
    snapshot = snapshot == null ? world.snapshot() : world.snapshot(snapshot);
    binary.reset();
    world.save(binary);
    json.reset();
    world.saveJson(json);
  }

  private static InputStream read(ByteArrayOutputStream file) {
    return new ByteArrayInputStream(file.toByteArray());
  }

  static final class Keep {
    @Once
    static void keep(World world, Archive archive) {
      world.post(archive::keep);
    }
  }

  static final class Restore {
    @Once
    static void restore(World world, Archive archive) {
      world.post(later -> later.restore(archive.snapshot));
    }
  }

  static final class Load {
    @Once
    static void load(World world, Archive archive) {
      world.post(later -> later.load(read(archive.binary)));
    }
  }

  static final class LoadJson {
    @Once
    static void load(World world, Archive archive) {
      world.post(later -> later.loadJson(read(archive.json)));
    }
  }

  static final class Merge {
    @Once
    static void merge(World world, Archive archive, Trail trail) {
      // A sum, since the order of the map is not promised.
      trail.add(
          world.merge(read(archive.binary)).entrySet().stream()
              .mapToLong(pair -> mix(pair.getKey().id()) * pair.getValue().id())
              .sum());
    }
  }
}
