package dev.colonnade.tests.saving;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertThrows;

import com.google.common.collect.Range;
import dev.colonnade.Entity;
import dev.colonnade.LoadException;
import dev.colonnade.LoadException.Reason;
import dev.colonnade.LoadOption;
import dev.colonnade.tests.saving.Parts.Health;
import dev.colonnade.tests.support.Internals;
import dev.colonnade.tests.support.Layout;
import dev.colonnade.tests.support.Saves;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.Random;

class BadFileTest {
  private static byte[] small(Layout layout, Format format) {
    Sandbox world = Sandboxes.create(layout);
    Entity parent = world.spawn(new Health(1));
    world.setParent(world.spawn(new Health(2)), parent);
    return format.save(world);
  }

  /** Loads and merges a bad file, and checks that neither touches the world. */
  private static LoadException refusal(Sandbox world, Format format, byte[] file) {
    byte[] before = Format.BINARY.save(world);
    assertThrows(LoadException.class, () -> format.merge(world, file));
    LoadException refusal = assertThrows(LoadException.class, () -> format.load(world, file));
    assertThat(Format.BINARY.save(world)).isEqualTo(before);
    return refusal;
  }

  private static void assertRefused(
      Layout layout, Format format, byte[] file, Reason reason, String message) {
    LoadException refusal = refusal(Worlds.midGame(layout), format, file);
    assertThat(refusal).hasMessageThat().contains(message);
    assertThat(refusal.reason()).isEqualTo(reason);
  }

  private static void assertEditRefused(
      Layout layout, String from, String to, Reason reason, String message) {
    String json = new String(small(layout, Format.JSON), UTF_8);
    assertThat(json).contains(from);
    assertRefused(layout, Format.JSON, json.replace(from, to).getBytes(UTF_8), reason, message);
  }

  @EachLayoutAndFormat
  void fileCutAtAnyByteIsCutShort(Layout layout, Format format) {
    byte[] file = small(layout, format);
    Sandbox world = Worlds.midGame(layout);
    // The last byte of JSON is a line break.
    for (int length = 0; length < file.length - (format == Format.JSON ? 1 : 0); length++) {
      LoadException refusal = refusal(world, format, Arrays.copyOf(file, length));
      assertWithMessage(refusal.getMessage()).that(refusal.reason()).isEqualTo(Reason.CUT_SHORT);
    }
  }

  @EachLayout
  void anyFlippedByteIsDamage(Layout layout) {
    byte[] file = small(layout, Format.BINARY);
    Sandbox world = Worlds.midGame(layout);
    for (int at = 0; at < file.length; at++) {
      byte[] flipped = file.clone();
      flipped[at] ^= (byte) (1 << (at % 8));
      LoadException refusal = refusal(world, Format.BINARY, flipped);
      assertThat(refusal.reason()).isEqualTo(at < 8 ? Reason.WRONG_FORMAT : Reason.DAMAGED);
    }
  }

  @EachLayout
  void newerVersionSaysSo(Layout layout) {
    byte[] file = ByteBuffer.wrap(small(layout, Format.BINARY)).putInt(8, 3).array();
    assertRefused(layout, Format.BINARY, Saves.reseal(file), Reason.NEWER_VERSION, "version 3");
    assertEditRefused(
        layout,
        "\"version\": 2",
        "\"novelty\": [], \"version\": 3",
        Reason.NEWER_VERSION,
        "version 3");
  }

  @EachLayout
  void repeatedIdIsNamed(Layout layout) {
    ByteBuffer file = ByteBuffer.wrap(small(layout, Format.BINARY));
    int firstId = Saves.HEADER_BYTES + 1;
    file.putLong(firstId + Long.BYTES, file.getLong(firstId));
    assertRefused(
        layout,
        Format.BINARY,
        Saves.reseal(file.array()),
        Reason.INVALID,
        "Entity 0v1 is repeated");
    assertEditRefused(
        layout, "\"id\": \"1v1\"", "\"id\": \"0v1\"", Reason.INVALID, "Entity 0v1 is repeated");
  }

  @EachLayout
  void claimOfTwoBillionEntitiesIsRefusedWithoutMakingRoom(Layout layout) {
    byte[] twoBillion = {(byte) 0x80, (byte) 0xA8, (byte) 0xD6, (byte) 0xB9, 0x07};
    byte[] file =
        ByteBuffer.wrap(small(layout, Format.BINARY)).put(Saves.HEADER_BYTES, twoBillion).array();
    assertRefused(
        layout,
        Format.BINARY,
        Saves.reseal(file),
        Reason.INVALID,
        "claims more than it holds: 2000000000 entities");
    assertEditRefused(layout, "1v1", "2000000000v1", Reason.INVALID, "claims more slots");
  }

  @EachLayout
  void brokenHierarchyIsNamed(Layout layout) {
    assertEditRefused(
        layout,
        "[\"1v1\"]",
        "[\"1v1\", \"0v1\"]",
        Reason.INVALID,
        "Entity 0v1 is its own ancestor");
    assertEditRefused(
        layout,
        "[\"1v1\"]",
        "[\"1v1\", \"1v1\"]",
        Reason.INVALID,
        "Entity 1v1 is listed as a child twice");
    assertEditRefused(
        layout, "[\"1v1\"]", "[\"1v2\"]", Reason.INVALID, "Entity 1v2 is listed as a child, but");
  }

  @EachLayout
  void mistakeInEditedJsonGivesItsLine(Layout layout) {
    String json = new String(small(layout, Format.JSON), UTF_8);
    long line = json.substring(0, json.indexOf("\"points\": 2")).lines().count();
    assertEditRefused(
        layout,
        "\"points\": 2",
        "\"points\": 2.5",
        Reason.INVALID,
        "line " + line + ": '2.5' is out of range for points");
  }

  @EachLayout
  void fileOfTheOtherFormatNamesTheRightMethod(Layout layout) {
    assertRefused(
        layout, Format.BINARY, small(layout, Format.JSON), Reason.WRONG_FORMAT, "loadJson");
    assertRefused(
        layout, Format.JSON, small(layout, Format.BINARY), Reason.WRONG_FORMAT, "World.load");
    assertRefused(
        layout,
        Format.JSON,
        "{\"enemy\": {}}".getBytes(UTF_8),
        Reason.WRONG_FORMAT,
        "Prefabs.load");
  }

  @EachLayoutAndFormat
  void mutatedFilesAreRefusedCleanlyOrGiveValidWorlds(Layout layout, Format format) {
    Random random = new Random(6);
    byte[] original = format.save(Worlds.churn(Sandboxes.create(layout), 3, 60));
    Sandbox world = Sandboxes.create(layout);
    int accepted = 0;
    for (int round = 0; round < 500; round++) {
      byte[] file = mutate(original, format, random);
      byte[] before = Format.BINARY.save(world);
      try {
        format.load(world, file, round % 2 == 0 ? LoadOption.values() : new LoadOption[0]);
      } catch (LoadException refused) {
        assertWithMessage("round %s", round).that(Format.BINARY.save(world)).isEqualTo(before);
        continue;
      }
      accepted++;
      Internals.checkInvariants(world);
      assertThat(format.load(Sandboxes.onOtherLayout(layout), format.save(world)).checksum())
          .isEqualTo(world.checksum());
      world.update(0.05f);
    }
    assertThat(accepted).isIn(Range.closed(10, 450));
  }

  private static byte[] mutate(byte[] original, Format format, Random random) {
    byte[] file = original.clone();
    int start = format == Format.BINARY ? Saves.HEADER_BYTES : 0;
    for (int edits = 1 + random.nextInt(2); edits > 0; edits--) {
      int at = random.nextInt(start, file.length - 8);
      switch (random.nextInt(4)) {
        case 0 -> file[at] = (byte) random.nextInt();
        case 1 -> file[at] ^= 1;
        case 2 ->
            System.arraycopy(
                original, random.nextInt(file.length - 8), file, at, 1 + random.nextInt(8));
        default -> {
          System.arraycopy(file, at + 1, file, at, file.length - at - 1);
          file = Arrays.copyOf(file, file.length - 1);
        }
      }
    }
    return format == Format.BINARY ? Saves.reseal(file) : file;
  }
}
