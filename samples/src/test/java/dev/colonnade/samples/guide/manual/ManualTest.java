package dev.colonnade.samples.guide.manual;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Holds the manual to the code. {@code -Dsnippets.refresh} rewrites the manual's copies. */
final class ManualTest {
  private static final Path ROOT = Path.of("..");

  /** Its examples are mistakes, which do not compile. */
  private static final Path ERRORS = ROOT.resolve("docs/errors.md");

  static List<Path> pages() throws IOException {
    try (Stream<Path> docs = Files.walk(ROOT.resolve("docs"))) {
      return Stream.concat(
              Stream.of(ROOT.resolve("README.md"), ROOT.resolve("CONTRIBUTING.md")),
              docs.filter(file -> file.toString().endsWith(".md")).sorted())
          .toList();
    }
  }

  static List<Path> pagesWhoseCodeCompiles() throws IOException {
    return pages().stream().filter(page -> !page.equals(ERRORS)).toList();
  }

  @ParameterizedTest
  @MethodSource("pages")
  void snippetsMatchTheirSources(Path file) throws IOException {
    List<String> fresh = Page.read(file).refreshed(ROOT);
    if (Boolean.getBoolean("snippets.refresh")) {
      Files.writeString(file, String.join("\n", fresh) + "\n");
    }
    assertWithMessage("%s is out of date. Run this test with -Dsnippets.refresh.", file)
        .that(String.join("\n", Files.readAllLines(file)))
        .isEqualTo(String.join("\n", fresh));
  }

  @ParameterizedTest
  @MethodSource("pagesWhoseCodeCompiles")
  void everyJavaBlockNamesItsSource(Path file) throws IOException {
    assertWithMessage("Lines of %s that need <!-- snippet: FILE#REGION --> above them", file)
        .that(Page.read(file).unmarkedJava())
        .isEmpty();
  }

  @ParameterizedTest
  @MethodSource("pages")
  void relativeLinksResolve(Path file) throws IOException {
    assertWithMessage("Broken links in %s", file).that(Page.read(file).brokenLinks()).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(strings = {"xml", "kotlin"})
  void readmeHasTheBuildFilesOfTheSetUpPage(String language) throws IOException {
    assertThat(Page.read(ROOT.resolve("README.md")).firstBlock(language))
        .isEqualTo(Page.read(ROOT.resolve("docs/setup.md")).firstBlock(language));
  }
}
