package dev.colonnade.samples.guide.manual;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The manual's checks find what they look for. */
final class PageTest {
  @TempDir Path folder;

  @Test
  void staleBlockIsReplacedByItsRegion() throws IOException {
    Files.write(
        folder.resolve("A.java"),
        List.of("  // @start region=r", "  fresh();", "  // @end", "rest();"));
    Page page = page("<!-- snippet: A.java#r -->", "```java", "stale();", "```");

    assertThat(page.refreshed(folder))
        .containsExactly("<!-- snippet: A.java#r -->", "```java", "fresh();", "```")
        .inOrder();
  }

  @Test
  void selectorThatIsMissingOrAmbiguousIsRefused() {
    List<String> source = List.of("void a() {", "}", "void b() {}");

    assertThat(Excerpt.of(source, "void a")).containsExactly("void a() {", "}").inOrder();
    assertThrows(IllegalArgumentException.class, () -> Excerpt.of(source, "void"));
    assertThrows(IllegalArgumentException.class, () -> Excerpt.of(source, "void c"));
  }

  @Test
  void javaBlockWithoutAMarkerIsFound() throws IOException {
    assertThat(page("```sh", "```", "```java", "```").unmarkedJava()).containsExactly(3);
  }

  @Test
  void linksToMissingFilesAndHeadingsAreFound() throws IOException {
    Page page =
        page("# A `big` title", "[a](#a-big-title) [b](page.md#small) [c](gone.md) `[d](code)`");

    assertThat(page.brokenLinks()).containsExactly("page.md#small", "gone.md");
  }

  private Page page(String... lines) throws IOException {
    return Page.read(Files.write(folder.resolve("page.md"), List.of(lines)));
  }
}
