package dev.colonnade.harness;

import static com.google.common.truth.Truth.assertThat;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.colonnade.WorldBuilder;
import dev.colonnade.harness.report.Figure;
import dev.colonnade.harness.report.Report;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

final class ComparisonTest {
  @TempDir Path directory;
  private final ByteArrayOutputStream printed = new ByteArrayOutputStream();

  private Comparison brief(Class<? extends Scenario<?>> scenario) {
    return Comparison.of(scenario)
        .entities(50)
        .warmupSteps(0)
        .steps(10)
        .jvmArguments("-XX:TieredStopAtLevel=1")
        .progress(new PrintStream(printed, true, UTF_8));
  }

  @Test
  void reportsBothLayoutsWithTimePerSystem() {
    Report report = brief(Rain.class).run(directory);

    assertThat(report.sections().get(0).findings()).hasSize(1);
    assertThat(report.sections().get(0).notes().get(0)).contains("agree");
    Figure systems = report.sections().get(1).figures().get(0);
    assertThat(systems.at("Weather.fall", "Chunks")).isPresent();
    assertThat(systems.at("Weather.fall", "Aggregation")).isPresent();
    assertThat(Report.read(directory.resolve("report.json"))).isEqualTo(report);
    assertThat(printed.toString(UTF_8)).contains("entities/s, checksum");
  }

  @Test
  void differentChecksumsFailButLeaveTheReport() throws IOException {
    var e = assertThrows(IllegalStateException.class, () -> brief(Fickle.class).run(directory));

    assertThat(e).hasMessageThat().contains("allowDifferentChecksums");
    assertThat(e).hasMessageThat().contains("first differ before the first step");
    assertThat(e).hasMessageThat().contains("Entity 50v1 Height.metres: ");
    assertThat(Files.readString(directory.resolve("index.html"))).contains("DIFFER");
  }

  @Test
  void differentChecksumsCanBeAllowed() {
    Report report = brief(Fickle.class).allowDifferentChecksums().run(directory);

    assertThat(report.sections().get(0).findings().get(0).detail()).isEqualTo("checksums differ");
  }

  @Test
  void aScenarioThatThrowsIsReportedWithItsMessage() {
    var e = assertThrows(IllegalStateException.class, () -> brief(Broken.class).run(directory));

    assertThat(e).hasMessageThat().contains("no sky today");
  }

  @Test
  void settingsThatCannotWorkAreRefused() {
    Comparison rain = Comparison.of(Rain.class);

    assertThrows(IllegalArgumentException.class, () -> Comparison.of(Variation.class));
    assertThrows(IllegalArgumentException.class, () -> rain.entities());
    assertThrows(IllegalArgumentException.class, () -> rain.entities(10, 0));
    assertThrows(IllegalArgumentException.class, () -> rain.warmupSteps(-1));
    assertThrows(IllegalArgumentException.class, () -> rain.steps(9));
  }

  abstract static class Variation implements Scenario<Rain.Sky> {
    final Rain rain = new Rain();

    @Override
    public WorldBuilder<Rain.Sky> chunked() {
      return rain.chunked();
    }

    @Override
    public WorldBuilder<Rain.Sky> aggregated() {
      return rain.aggregated();
    }

    @Override
    public void step(Rain.Sky sky) {
      rain.step(sky);
    }
  }

  static final class Fickle extends Variation {
    @Override
    public Rain.Sky populate(WorldBuilder<Rain.Sky> builder, int entities) {
      Rain.Sky sky = rain.populate(builder, entities);
      sky.spawn(new Rain.Height(sky.stats().chunks()));
      return sky;
    }
  }

  static final class Broken extends Variation {
    @Override
    public Rain.Sky populate(WorldBuilder<Rain.Sky> builder, int entities) {
      throw new IllegalStateException("no sky today");
    }
  }
}
