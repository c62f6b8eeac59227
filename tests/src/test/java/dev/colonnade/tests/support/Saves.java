package dev.colonnade.tests.support;

import dev.colonnade.Entity;
import dev.colonnade.Prefabs;
import dev.colonnade.Recording;
import dev.colonnade.World;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.Map;
import java.util.zip.CRC32;

/** Files in memory. */
public final class Saves {
  public static final int HEADER_BYTES = 24;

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

  /**
   * Corrects the length and checksums of an edited binary file, so that the reader looks further.
   */
  public static byte[] reseal(byte[] file) {
    return reseal(file, file.length - HEADER_BYTES);
  }

  /** The same, with a header that claims any length of body. */
  public static byte[] reseal(byte[] file, int bodyLength) {
    ByteBuffer buffer = ByteBuffer.wrap(file);
    buffer.putInt(12, bodyLength).putInt(16, crc(file, HEADER_BYTES, file.length));
    buffer.putInt(20, crc(file, 0, 20));
    return file;
  }

  private static int crc(byte[] bytes, int from, int to) {
    CRC32 crc = new CRC32();
    crc.update(bytes, from, to - from);
    return (int) crc.getValue();
  }
}
