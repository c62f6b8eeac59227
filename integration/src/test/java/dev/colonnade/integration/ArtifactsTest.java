package dev.colonnade.integration;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;

import java.io.IOException;
import java.lang.module.ModuleFinder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.jar.JarFile;
import java.util.zip.ZipEntry;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What is installed. */
final class ArtifactsTest {
  private final Installation installed = Installation.get();

  ArtifactsTest() throws IOException {}

  @Test
  void onlyTheLibraryIsPublished() throws IOException {
    assertThat(
            installed.repository().folder("dev/colonnade").files(".pom").stream()
                .map(file -> file.replaceAll("^colonnade-(\\w+).*", "$1"))
                .toList())
        .containsExactly(
            "parent",
            "annotations",
            "runtime",
            "processor",
            "harness",
            "replication",
            "inspector",
            "teavm");
  }

  @ParameterizedTest
  @CsvSource({
    "annotations, dev.colonnade.annotations",
    "runtime, dev.colonnade",
    "processor, dev.colonnade.processor",
    "harness, dev.colonnade.harness",
    "replication, dev.colonnade.replication",
    "inspector, dev.colonnade.inspector",
    "teavm, dev.colonnade.teavm"
  })
  void eachIsANamedModuleWithLicenceSourcesAndJavadoc(String artifact, String module)
      throws IOException {
    assertThat(ModuleFinder.of(installed.file(artifact, ".jar")).find(module)).isPresent();
    assertThat(entries(artifact, ".jar")).contains("META-INF/LICENSE");
    assertThat(entries(artifact, "-sources.jar"))
        .contains(module.replace('.', '/') + "/package-info.java");
    assertThat(entries(artifact, "-javadoc.jar")).contains("index.html");
  }

  @Test
  void processorBringsNothingThatCouldClashWithAnother() throws IOException {
    List<String> entries = entries("processor", ".jar");
    assertThat(entries)
        .containsAtLeast(
            "META-INF/NOTICE", "dev/colonnade/processor/shaded/javapoet/JavaFile.class");
    assertThat(
            entries.stream()
                .filter(
                    name -> name.endsWith(".class") && !name.startsWith("dev/colonnade/processor/"))
                .toList())
        .isEmpty();
    assertThat(Files.readString(installed.file("processor", ".pom")))
        .doesNotContainMatch("<scope>(compile|runtime)</scope>");
  }

  @Test
  void buildInAnotherFolderAndTimeZoneGivesTheSameBytes() throws IOException {
    Folder other = Installation.cloneTo("another-clone");
    other.run(
        installed
            .maven(
                "package",
                "-Dquick",
                "-Dmaven.test.skip",
                "-Prelease",
                "-pl",
                String.join(",", Installation.PUBLISHED))
            .setting("TZ", "Pacific/Auckland"));
    for (String module : Installation.PUBLISHED) {
      for (String ending : List.of(".jar", "-sources.jar", "-javadoc.jar")) {
        Path first = installed.file(module, ending);
        Path second = other.resolve(module + "/target/" + first.getFileName());
        assertWithMessage("where %s first differs from %s", first, second)
            .that(Files.mismatch(first, second))
            .isEqualTo(-1);
      }
    }
  }

  private List<String> entries(String artifact, String ending) throws IOException {
    try (JarFile jar = new JarFile(installed.file(artifact, ending).toFile())) {
      return jar.stream().map(ZipEntry::getName).toList();
    }
  }
}
