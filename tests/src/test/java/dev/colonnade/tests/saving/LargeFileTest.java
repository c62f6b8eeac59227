package dev.colonnade.tests.saving;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.colonnade.Entity;
import dev.colonnade.LoadException;
import dev.colonnade.LoadException.Reason;
import dev.colonnade.tests.saving.Parts.Bag;
import dev.colonnade.tests.saving.Parts.Health;
import dev.colonnade.tests.saving.Parts.Label;
import dev.colonnade.tests.saving.Parts.Mood;
import dev.colonnade.tests.saving.Parts.Primitives;
import dev.colonnade.tests.support.Internals;
import dev.colonnade.tests.support.Layout;
import dev.colonnade.tests.support.Saves;
import java.io.ByteArrayInputStream;
import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.SequenceInputStream;
import java.io.UncheckedIOException;
import java.util.Arrays;
import java.util.Random;

/** Binary files that are too long to be read in one piece. */
class LargeFileTest {
  private static Sandbox large(Layout layout) {
    Sandbox world = Sandboxes.create(layout);
    Random random = new Random(4);
    for (int i = 0; i < 20_000; i++) {
      long bits = random.nextLong();
      Entity entity =
          world.spawn(
              new Primitives(
                  bits < 0, (byte) bits, (short) bits, (char) bits, (int) bits, bits, i, -i));
      if (random.nextBoolean()) {
        world.set(entity, new Label("\u20ac" + i, Mood.CALM));
      }
      if (random.nextInt(4) == 0) {
        world.set(entity, new Bag("item " + bits));
      }
    }
    return world;
  }

  @EachLayout
  void loadsFromATrickleAndLeavesWhatFollows(Layout layout) {
    byte[] file = Format.BINARY.save(large(layout));
    ByteArrayInputStream source = new ByteArrayInputStream(Arrays.copyOf(file, file.length + 3));
    InputStream trickle =
        new FilterInputStream(source) {
          @Override
          public int read(byte[] target, int offset, int length) throws IOException {
            return super.read(target, offset, Math.min(length, 7));
          }
        };
    Sandbox world = Sandboxes.create(layout);
    world.load(trickle);
    assertThat(source.available()).isEqualTo(3);
    assertThat(Format.BINARY.save(world)).isEqualTo(file);
  }

  @EachLayout
  void damageOrCutIsNamedWhereverItIs(Layout layout) {
    byte[] file = Format.BINARY.save(large(layout));
    Sandbox world = Worlds.midGame(layout);
    byte[] before = Format.BINARY.save(world);
    for (int at = Saves.HEADER_BYTES; at < file.length; at += file.length / 20) {
      byte[] flipped = file.clone();
      flipped[at] ^= 0x40;
      assertThat(refusal(world, flipped)).isEqualTo(Reason.DAMAGED);
      assertThat(refusal(world, Arrays.copyOf(file, at))).isEqualTo(Reason.CUT_SHORT);
      assertThat(refusal(world, Arrays.copyOf(flipped, file.length - 1)))
          .isEqualTo(Reason.CUT_SHORT);
    }
    assertThat(Format.BINARY.save(world)).isEqualTo(before);
  }

  @EachLayout
  void streamThatFailsHalfWayGivesItsError(Layout layout) {
    byte[] file = Format.BINARY.save(large(layout));
    IOException failure = new IOException("unplugged");
    InputStream failing =
        new InputStream() {
          @Override
          public int read() throws IOException {
            throw failure;
          }

          @Override
          public int read(byte[] into, int offset, int length) throws IOException {
            throw failure;
          }
        };
    InputStream stream =
        new SequenceInputStream(new ByteArrayInputStream(file, 0, file.length / 2), failing);
    Sandbox world = Sandboxes.create(layout);
    UncheckedIOException thrown =
        assertThrows(UncheckedIOException.class, () -> world.load(stream));
    assertThat(thrown).hasMessageThat().contains("Cannot read the stream");
    assertThat(thrown).hasCauseThat().isSameInstanceAs(failure);
  }

  @EachLayout
  void smallFileInALargeWorldIssuesTheSameIds(Layout layout) {
    Sandbox small = Worlds.midGame(layout);
    Sandbox world = Format.BINARY.load(large(layout), Format.BINARY.save(small));
    Internals.checkInvariants(world);
    for (int i = 0; i < 1_000; i++) {
      assertThat(world.spawn(new Health(i))).isEqualTo(small.spawn(new Health(i)));
    }
  }

  private static Reason refusal(Sandbox world, byte[] file) {
    return assertThrows(LoadException.class, () -> Format.BINARY.load(world, file)).reason();
  }
}
