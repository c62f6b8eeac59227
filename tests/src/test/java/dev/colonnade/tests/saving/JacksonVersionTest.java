package dev.colonnade.tests.saving;

import static com.google.common.truth.Truth.assertThat;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.colonnade.Prefabs;
import dev.colonnade.World;
import dev.colonnade.tests.support.Layout;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Runs with older jars of jackson-core, which the build copies to {@code target/jackson}. */
class JacksonVersionTest {
  private static final String LEAST = "2.16 or later";

  /** Gives the result or the refusal of each JSON call. It uses nothing of the test libraries. */
  public static final class Program implements BiFunction<String, byte[], List<String>> {
    @Override
    public List<String> apply(String layout, byte[] saved) {
      Sandbox world = Worlds.midGame(Layout.valueOf(layout));
      byte[] prefabs = "{\"rock\": {}, /* typed by hand */ }".getBytes(UTF_8);
      return Stream.<Supplier<Object>>of(
              () -> new String(Format.JSON.save(world), UTF_8),
              () -> Format.JSON.load(world, saved).checksum(),
              () -> Format.JSON.merge(world, saved),
              () -> Prefabs.load(world, new ByteArrayInputStream(prefabs), "rocks").names())
          .map(Program::outcome)
          .toList();
    }

    private static String outcome(Supplier<Object> call) {
      try {
        return call.get().toString();
      } catch (IllegalStateException e) {
        return e.getMessage();
      }
    }
  }

  @EachLayout
  void leastVersionDoesWhatTheLatestDoes(Layout layout) throws Exception {
    List<String> latest = new Program().apply(layout.name(), savedOn(layout));

    assertThat(runWith("2.16.0", layout)).isEqualTo(latest);
    assertThat(latest).contains("[rock]");
  }

  @EachLayout
  void olderVersionIsRefusedWithBothNumbers(Layout layout) throws Exception {
    List<String> outcomes = runWith("2.15.4", layout);

    assertThat(outcomes).hasSize(4);
    outcomes.forEach(outcome -> assertThat(outcome).containsMatch(LEAST + ".*2.15.4"));
  }

  @ParameterizedTest
  @ValueSource(strings = {"saving", "prefabs", "setup"})
  void manualNamesTheLeastVersion(String page) throws IOException {
    assertThat(Files.readString(Path.of("../docs", page + ".md")))
        .contains("jackson-core` " + LEAST);
  }

  @SuppressWarnings("unchecked") // It is a Program of the other class loader.
  private static List<String> runWith(String version, Layout layout) throws Exception {
    URL[] path = {
      World.class.getProtectionDomain().getCodeSource().getLocation(),
      Program.class.getProtectionDomain().getCodeSource().getLocation(),
      Path.of("target/jackson/jackson-core-" + version + ".jar").toUri().toURL()
    };
    try (URLClassLoader loader = new URLClassLoader(path, ClassLoader.getPlatformClassLoader())) {
      Object program = loader.loadClass(Program.class.getName()).getConstructor().newInstance();
      return ((BiFunction<String, byte[], List<String>>) program)
          .apply(layout.name(), savedOn(layout));
    }
  }

  private static byte[] savedOn(Layout layout) {
    return Format.JSON.save(Worlds.midGame(layout));
  }
}
