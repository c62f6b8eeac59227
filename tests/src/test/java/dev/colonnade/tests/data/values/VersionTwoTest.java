package dev.colonnade.tests.data.values;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;

import dev.colonnade.Entity;
import dev.colonnade.Recording;
import dev.colonnade.tests.data.values.Values.Mood;
import dev.colonnade.tests.data.values.Values.Store;
import dev.colonnade.tests.data.values.Values.Text;
import dev.colonnade.tests.saving.Format;
import dev.colonnade.tests.support.WorldTest;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.UUID;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/**
 * Files of format version 2, which every later release must open. They hold what {@link
 * RandomValues} makes of one seed. Never write them again, or change what it makes.
 */
class VersionTwoTest extends WorldTest<Values> {
  static final long SEED = 243;
  private static final List<Entity> ENTITIES =
      IntStream.range(0, 4).mapToObj(i -> new Entity(1L << 32 | i)).toList();

  VersionTwoTest() {
    super(Values.class);
  }

  private static byte[] fixture(String name) throws IOException {
    try (InputStream in = Format.class.getResourceAsStream("version2/" + name)) {
      return in.readAllBytes();
    }
  }

  @ParameterizedTest
  @EnumSource(Format.class)
  void worldOpens(Format format) throws IOException {
    format.load(world, fixture(format == Format.BINARY ? "world.save" : "world.json"));

    RandomValuesTest.assertHolds(world, SEED, ENTITIES);
    assertThat(world.resource(Store.class).value)
        .isEqualTo(new Text("kept", new UUID(1, 2), Mood.CALM, ENTITIES.get(1)));
  }

  @Test
  void recordingReplays() throws IOException {
    Recording.Result result =
        Recording.load(new ByteArrayInputStream(fixture("run.recording"))).replay(world);

    assertWithMessage("%s", result).that(result.matches()).isTrue();
    assertThat(result.steps()).isEqualTo(6);
    assertThat(world.entityCount()).isEqualTo(ENTITIES.size() + 6);
  }
}
