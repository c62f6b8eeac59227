package dev.colonnade.tests.saving;

import dev.colonnade.Entity;
import dev.colonnade.LoadOption;
import dev.colonnade.World;
import dev.colonnade.tests.support.Layout;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.params.provider.Arguments;

/** Saves to and loads from bytes in either format. */
public enum Format {
  BINARY,
  JSON;

  /** Each layout with each format. */
  static Stream<Arguments> onEachLayout() {
    return Arrays.stream(Layout.values())
        .flatMap(layout -> Arrays.stream(values()).map(format -> Arguments.of(layout, format)));
  }

  public byte[] save(World world) {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    if (this == BINARY) {
      world.save(out);
    } else {
      world.saveJson(out);
    }
    return out.toByteArray();
  }

  void save(World world, Path file) {
    if (this == BINARY) {
      world.save(file);
    } else {
      world.saveJson(file);
    }
  }

  public <W extends World> W load(W world, byte[] bytes, LoadOption... options) {
    if (this == BINARY) {
      world.load(new ByteArrayInputStream(bytes), options);
    } else {
      world.loadJson(new ByteArrayInputStream(bytes), options);
    }
    return world;
  }

  void load(World world, Path file) {
    if (this == BINARY) {
      world.load(file);
    } else {
      world.loadJson(file);
    }
  }

  public Map<Entity, Entity> merge(World world, byte[] bytes) {
    InputStream in = new ByteArrayInputStream(bytes);
    return this == BINARY ? world.merge(in) : world.mergeJson(in);
  }
}
