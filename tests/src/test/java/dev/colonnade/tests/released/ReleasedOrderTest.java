package dev.colonnade.tests.released;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;
import static dev.colonnade.tests.support.Internals.MAX_ROWS;

import dev.colonnade.ComponentKey;
import dev.colonnade.Recording;
import dev.colonnade.Selection;
import dev.colonnade.WorldBuilder;
import dev.colonnade.tests.released.Parts.Digest;
import dev.colonnade.tests.released.Parts.Genes;
import dev.colonnade.tests.released.Parts.Rank;
import dev.colonnade.tests.support.Layout;
import dev.colonnade.tests.support.Rendezvous;
import dev.colonnade.tests.support.WorldTest;
import java.io.IOException;
import java.io.InputStream;
import java.util.Locale;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Entity ids and iteration order are those of release 0.1.0, on which users' recordings depend.
 * That release made the recordings and the checksums here. Never write them again.
 */
final class ReleasedOrderTest extends WorldTest<Colony> {
  private static final int STEPS = 48;
  private static final Map<Layout, Long> FINAL_CHECKSUMS =
      Map.of(Layout.CHUNKED, 0x93BD74AD21D546C9L, Layout.AGGREGATED, 0xCF124FB92AB4F9C9L);

  ReleasedOrderTest() {
    super(Colony.class);
  }

  @Override
  protected WorldBuilder<Colony> builder() {
    return super.builder().resource(new Digest(0));
  }

  private static Recording recordedOn(Layout layout) throws IOException {
    String name = "0.1.0/" + layout.name().toLowerCase(Locale.ROOT) + ".recording";
    try (InputStream in = ReleasedOrderTest.class.getResourceAsStream(name)) {
      return Recording.load(in);
    }
  }

  private void assertReplays(Colony colony) throws IOException {
    Recording.Result result = recordedOn(layout).replay(colony);
    assertWithMessage("%s", result).that(result.matches()).isTrue();
    assertThat(result.steps()).isEqualTo(STEPS);
    assertThat(colony.checksum()).isEqualTo(FINAL_CHECKSUMS.get(layout));
  }

  @Test
  void recordingReplays() throws IOException {
    assertReplays(world);
  }

  @ParameterizedTest
  @ValueSource(ints = {2, 5})
  void recordingReplaysOnThreads(int threads) throws IOException {
    Colony colony = open(builder().threads(threads));
    Rendezvous rendezvous = colony.resource(Rendezvous.class);
    rendezvous.expectTwoThreads();
    assertReplays(colony);
    assertWithMessage("a worker ran").that(rendezvous.twoThreadsMet()).isTrue();
  }

  @Test
  void recordingOfTheOtherLayoutDiffers() throws IOException {
    Layout other = layout == Layout.CHUNKED ? Layout.AGGREGATED : Layout.CHUNKED;
    assertThat(recordedOn(other).replay(world).matches()).isFalse();
  }

  @Test
  void runWithoutARecordingEndsWithTheReleasedChecksum() {
    world.systems().measure(true);
    Colony.play(world);

    assertThat(world.checksum()).isEqualTo(FINAL_CHECKSUMS.get(layout));
    assertWithMessage("systems that never ran")
        .that(world.stats().systems().stream().filter(system -> system.runs() == 0).toList())
        .isEmpty();
  }

  @Test
  void oneArchetypeCrossesAChunk() {
    world.found();
    world.live();

    Selection plain = world.select(Genes.class, Rank.class);
    for (ComponentKey<?> key : world.components()) {
      if (key.type() != Genes.class && key.type() != Rank.class) {
        plain = plain.without(key);
      }
    }
    assertThat(plain.count()).isGreaterThan(MAX_ROWS);
  }
}
