package dev.colonnade.tests.saving;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import com.sun.management.ThreadMXBean;
import dev.colonnade.Entity;
import dev.colonnade.LoadException;
import dev.colonnade.LoadException.Reason;
import dev.colonnade.tests.saving.Parts.Position;
import dev.colonnade.tests.saving.Parts.Target;
import dev.colonnade.tests.support.Layout;
import dev.colonnade.tests.support.Saves;
import java.io.ByteArrayInputStream;
import java.lang.management.ManagementFactory;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.Arrays;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * Holds what a binary load allocates. That is a few large arrays, so the JIT makes no difference.
 * The world is chunked, since the aggregation layout must make objects for its entities.
 */
class LoadGarbageTest {
  private static final int ENTITIES = 200_000;
  // 8 for the id, 16 for the fields, 8 for reading ahead, and a few bits.
  private static final double MAX_BYTES_PER_ENTITY = 35;

  private final Sandbox world = Sandboxes.create(Layout.CHUNKED);

  @Test
  void loadFromFileMakesLittleGarbage(@TempDir Path directory) {
    populate();
    Path file = directory.resolve("flat.save");
    world.save(file);
    assertThat(bytesAllocatedBy(() -> world.load(file)) / ENTITIES).isAtMost(MAX_BYTES_PER_ENTITY);
  }

  @Test
  void loadFromStreamMakesLittleGarbage() {
    populate();
    byte[] file = Format.BINARY.save(world);
    assertThat(bytesAllocatedBy(() -> world.load(new ByteArrayInputStream(file))) / ENTITIES)
        .isAtMost(MAX_BYTES_PER_ENTITY);
  }

  @Test
  void headerThatBacksUpAFalseCountGetsNoRoomForIt() {
    byte[] hundredMillion = {(byte) 0x80, (byte) 0xC2, (byte) 0xD7, 0x2F};
    // Long enough for the count to be read before the end is met.
    byte[] file = Arrays.copyOf(Format.BINARY.save(world), 100_000);
    ByteBuffer.wrap(file).put(Saves.HEADER_BYTES, hundredMillion);
    Saves.reseal(file, 1_000_000_000);
    Runnable load =
        () -> {
          LoadException refusal =
              assertThrows(LoadException.class, () -> Format.BINARY.load(world, file));
          assertThat(refusal.reason()).isEqualTo(Reason.CUT_SHORT);
        };
    assertThat(bytesAllocatedBy(load)).isLessThan(1_000_000.0);
  }

  private void populate() {
    world.spawnEach(ENTITIES, i -> new Object[] {new Position(i, 0), new Target(Entity.NONE)});
  }

  /** Measures a second run, since the first loads classes. */
  private static double bytesAllocatedBy(Runnable action) {
    ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
    action.run();
    long before = threads.getCurrentThreadAllocatedBytes();
    action.run();
    return (double) (threads.getCurrentThreadAllocatedBytes() - before);
  }
}
