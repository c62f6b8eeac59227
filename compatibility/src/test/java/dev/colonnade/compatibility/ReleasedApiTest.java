package dev.colonnade.compatibility;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Set;
import org.junit.jupiter.api.Test;

/**
 * Compares the API with the description of the last release. The usual tools do not fit: japicmp
 * and Revapi compare with a jar, and SigTest cannot read a class that uses {@code @Nullable}.
 */
final class ReleasedApiTest {
  private static final Path DESCRIPTION = Path.of("released-api.txt");
  private static final Set<String> PACKAGES =
      Set.of(
          "dev.colonnade",
          "dev.colonnade.annotations",
          "dev.colonnade.harness",
          "dev.colonnade.harness.report",
          "dev.colonnade.replication",
          "dev.colonnade.inspector");

  @Test
  void releasedApiKeepsWorking() throws IOException {
    Api current = Api.of(getClass().getClassLoader(), PACKAGES::contains);
    String released = Files.readString(DESCRIPTION);

    assertThat(released).contains("dev.colonnade.World");
    assertWithMessage("changes that break the API in %s", DESCRIPTION)
        .that(current.breaksSince(Api.parse(released)))
        .isEmpty();

    // This comes after the comparison, so that a refresh cannot hide a break.
    if (Boolean.getBoolean("api.refresh")) {
      Files.writeString(DESCRIPTION, current.text());
    }
  }
}
