package dev.colonnade.tests.releasedhooks;

import static com.google.common.truth.Truth.assertThat;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.colonnade.tests.support.WorldTest;
import java.io.IOException;
import java.io.InputStream;
import java.util.Locale;
import org.junit.jupiter.api.Test;

/**
 * A program that uses no newer option fires the hooks and gets the deltas of release 0.1.0. That
 * release wrote the logs. Never write them again.
 */
final class ReleasedHooksTest extends WorldTest<Workshop> {
  ReleasedHooksTest() {
    super(Workshop.class);
  }

  @Test
  void logIsThatOfTheRelease() throws IOException {
    String name = "0.1.0/" + layout.name().toLowerCase(Locale.ROOT) + ".txt";
    try (InputStream in = ReleasedHooksTest.class.getResourceAsStream(name)) {
      assertThat(Workshop.play(layout.create(Workshop.class)))
          .containsExactlyElementsIn(new String(in.readAllBytes(), UTF_8).lines().toList())
          .inOrder();
    }
  }
}
