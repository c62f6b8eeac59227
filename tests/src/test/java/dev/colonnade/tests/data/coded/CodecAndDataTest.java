package dev.colonnade.tests.data.coded;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.colonnade.Codec;
import dev.colonnade.Entity;
import dev.colonnade.LoadException;
import dev.colonnade.LoadOption;
import dev.colonnade.Recording;
import dev.colonnade.Snapshot;
import dev.colonnade.WorldBuilder;
import dev.colonnade.tests.saving.Format;
import dev.colonnade.tests.support.Saves;
import dev.colonnade.tests.support.WorldTest;
import java.io.ByteArrayInputStream;
import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.UUID;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.function.Executable;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Codecs for types that need none today, and the files that release 0.1.0 wrote with them. */
class CodecAndDataTest extends WorldTest<Farm> {
  private static final Entity PEN = new Entity(1L << 32);

  CodecAndDataTest() {
    super(Farm.class);
  }

  @Override
  protected WorldBuilder<Farm> builder() {
    return Farm.withCodecs(super.builder());
  }

  private static byte[] fixture(String name) throws IOException {
    try (InputStream in = Format.class.getResourceAsStream("version1/farm/" + name)) {
      return in.readAllBytes();
    }
  }

  private static byte[] fixture(Format format) throws IOException {
    return fixture(format == Format.BINARY ? "world.save" : "world.json");
  }

  private static Recording recording() throws IOException {
    return Recording.load(new ByteArrayInputStream(fixture("run.recording")));
  }

  @ParameterizedTest
  @EnumSource(Format.class)
  void releasedFileOpens(Format format) throws IOException {
    format.load(world, fixture(format));

    assertThat(world.get(PEN, Farm.Pen.class).herd().heads).isEqualTo(3);
    assertThat(world.resource(Farm.Barn.class).bales).isEqualTo(5);
  }

  @Test
  void releasedRecordingReplaysAlsoOnceSavedAgain() throws IOException {
    for (Recording recording : List.of(recording(), Saves.stopAndReload(recording()))) {
      Recording.Result result = recording.replay(world);

      assertWithMessage("%s", result).that(result.matches()).isTrue();
      assertThat(result.steps()).isEqualTo(6);
      assertThat(world.select(Farm.Crop.class).stream().count()).isEqualTo(6);
    }
  }

  @ParameterizedTest
  @EnumSource(Format.class)
  void releasedBytesNeedTheirCodec(Format format) throws IOException {
    Farm without = open(layout.builder(Farm.class).codec(Farm.Barn.class, new Farm.BarnCodec()));
    Entity survivor = without.spawn(new Farm.Soil());
    byte[] file = fixture(format);
    Recording recording = recording();

    for (Executable reading :
        List.<Executable>of(
            () -> format.load(without, file, LoadOption.ALLOW_DATA_LOSS),
            () -> recording.replay(without))) {
      assertThat(assertThrows(LoadException.class, reading))
          .hasMessageThat()
          .contains(
              "Pen.herd was saved by a codec, and this world has none for it. Register builder.codec(Herd.class");
    }
    assertThat(without.has(survivor, Farm.Soil.class)).isTrue();
  }

  @Test
  void codecWinsOverTheStructure() {
    Codec<UUID> lowHalf =
        new Codec<>() {
          @Override
          public void write(UUID id, DataOutput out) throws IOException {
            out.writeByte((int) id.getLeastSignificantBits());
          }

          @Override
          public UUID read(DataInput in) throws IOException {
            return new UUID(0, in.readByte());
          }
        };
    Farm farm = open(builder().codec(UUID.class, lowHalf));
    farm.spawn(new Farm.Pen(Farm.herd(3)));
    Farm.Crop crop = new Farm.Crop(null, new UUID(9, 1), new Farm.Stalk(1, null));
    Entity entity = farm.spawn(crop);

    assertThat(Saves.saveJson(farm)).contains("\"herd\": {\"bytes\": \"AAAAAw==\"}");
    farm.restore(farm.snapshot());
    assertThat(farm.get(entity, Farm.Crop.class).id()).isEqualTo(new UUID(0, 1));
  }

  @ParameterizedTest
  @EnumSource(Format.class)
  void fileWrittenWithoutACodecOpensWithOne(Format format) {
    Farm without = open(layout.builder(Farm.class));
    Entity pen = without.spawn(new Farm.Pen(Farm.herd(3)));
    without.resource(Farm.Barn.class).bales = 5;

    format.load(world, format.save(without));

    assertThat(world.get(pen, Farm.Pen.class).herd().heads).isEqualTo(3);
    assertThat(world.resource(Farm.Barn.class).bales).isEqualTo(5);
  }

  @ParameterizedTest
  @EnumSource(Format.class)
  void codecReplacesAResourceUnlessItReadsIntoIt(Format format) {
    Farm.Barn replaced = world.resource(Farm.Barn.class);
    world.restore(world.snapshot());
    assertThat(world.resource(Farm.Barn.class)).isNotSameInstanceAs(replaced);

    Farm farm =
        open(
            layout
                .builder(Farm.class)
                .codec(
                    Farm.Barn.class,
                    new Farm.BarnCodec() {
                      @Override
                      public Farm.Barn readInto(Farm.Barn existing, DataInput in)
                          throws IOException {
                        existing.bales = in.readInt();
                        return existing;
                      }
                    }));
    Farm.Barn kept = farm.resource(Farm.Barn.class);
    kept.bales = 1;
    Snapshot snapshot = farm.snapshot();
    kept.bales = 2;
    byte[] file = format.save(farm);

    farm.restore(snapshot);
    assertThat(kept.bales).isEqualTo(1);
    format.load(farm, file);
    assertThat(kept.bales).isEqualTo(2);
    assertThat(farm.resource(Farm.Barn.class)).isSameInstanceAs(kept);
  }
}
