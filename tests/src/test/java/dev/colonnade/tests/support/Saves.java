package dev.colonnade.tests.support;

import dev.colonnade.Entity;
import dev.colonnade.Prefabs;
import dev.colonnade.Recording;
import dev.colonnade.World;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.nio.charset.StandardCharsets;
import java.util.Map;

/** Files in memory. */
public final class Saves {
  private Saves() {}

  public static byte[] save(World world) {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    world.save(out);
    return out.toByteArray();
  }

  public static String saveJson(World world) {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    world.saveJson(out);
    return out.toString(StandardCharsets.UTF_8);
  }

  public static void load(World world, byte[] file) {
    world.load(new ByteArrayInputStream(file));
  }

  public static void loadJson(World world, String file) {
    world.loadJson(streamOf(file));
  }

  public static Map<Entity, Entity> merge(World world, byte[] file) {
    return world.merge(new ByteArrayInputStream(file));
  }

  public static Prefabs prefabs(World world, String file) {
    return Prefabs.load(world, streamOf(file), "prefabs.json");
  }

  /** Stops a recording, and gives it as it comes back from a file. */
  public static Recording stopAndReload(Recording recording) {
    recording.stop();
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    recording.save(out);
    return Recording.load(new ByteArrayInputStream(out.toByteArray()));
  }

  private static ByteArrayInputStream streamOf(String text) {
    return new ByteArrayInputStream(text.getBytes(StandardCharsets.UTF_8));
  }
}
