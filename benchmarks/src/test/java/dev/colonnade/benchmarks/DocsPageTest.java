package dev.colonnade.benchmarks;

import static com.google.common.truth.Truth.assertThat;

import dev.colonnade.harness.report.Estimate;
import dev.colonnade.harness.report.Figure;
import dev.colonnade.harness.report.Figure.Point;
import dev.colonnade.harness.report.Finding;
import dev.colonnade.harness.report.Report;
import dev.colonnade.harness.report.Run;
import dev.colonnade.harness.report.Section;
import dev.colonnade.harness.report.Target;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

final class DocsPageTest {
  static final String BLANK_PAGE =
      String.join(
          "\n",
          "Intro",
          DocsPage.GAME_SUITE,
          "stale",
          DocsPage.END,
          "Middle",
          DocsPage.SHOOTER,
          DocsPage.END,
          "Outro\n");

  @TempDir Path directory;
  private Path page;

  @BeforeEach
  void writeABlankPage() throws IOException {
    page = Files.writeString(directory.resolve("page.md"), BLANK_PAGE);
  }

  private static Run on(String jdk) {
    return new Run("a laptop", jdk, "command", "settings", "2026-01-01");
  }

  private static Section row(String id, String jdk, double ratio) {
    Target target = Target.none(Target.Scale.SPEEDUP).mustReach(7).aim(9);
    Finding finding =
        new Finding(
            "Speed against the peer, 50,000", "fresh", "Fleks", new Estimate(ratio, 0.031), target);
    return new Section(id, id, "What it does.", on(jdk), List.of(finding), List.of(), List.of());
  }

  private String publish(Section... sections) throws IOException {
    DocsPage.at(page).write(new Report("title", List.of(sections)));
    return Files.readString(page);
  }

  private String results() throws IOException {
    return Files.readString(directory.resolve(DocsPage.RESULTS));
  }

  @Test
  void aRunReplacesOnlyItsOwnWorkloadsOnItsOwnJdk() throws IOException {
    publish(
        row("chase", "JDK 17.0.1", 2), row("status", "JDK 17.0.1", 3), row("status", "JDK 25", 4));

    assertThat(publish(row("status", "JDK 17.0.2", 0.554)))
        .contains(
            """
            ### JDK 17 on a laptop

            | Row | 2,000 entities | 50,000 entities |
            | --- | ---: | ---: |
            | status | not measured | **0.55× ± 0.04, slower** (Fleks) |
            | chase | not measured | 2.0× ± 0.1 (Fleks) |

            ### JDK 25 on a laptop

            | Row | 2,000 entities | 50,000 entities |
            | --- | ---: | ---: |
            | status | not measured | 4.0× ± 0.1 (Fleks) |
            """);
    assertThat(results()).matches("(?s).*0\\.554×.*4\\.00×.*2\\.00×.*");
    assertThat(results()).doesNotContain("3.00×");
  }

  @Test
  void aRunOfNothingChangesNeitherFile() throws IOException {
    String before = publish(row("chase", "JDK 17", 2), row("move", "JDK 17", 3));
    String resultsBefore = results();

    assertThat(publish()).isEqualTo(before);
    assertThat(results()).isEqualTo(resultsBefore);
    assertThat(before).matches("(?s)Intro\n.*\nMiddle\n.*\nOutro\n");
    assertThat(before).doesNotContain("stale");
  }

  @Test
  void targetsStayOutOfTheDocs() throws IOException {
    String both = publish(row("chase", "JDK 17", 2)) + results();

    assertThat(both).contains("2.00× ± 0.03, faster");
    assertThat(both).doesNotContainMatch("Must|Aim|MISSED|≥");
  }

  @Test
  void theShooterIsGivenAsARangeOverSizes() throws IOException {
    List<Point> points =
        List.of(
            new Point("1,000", "", Estimate.exactly(6.68)),
            new Point("10,000", "", Estimate.exactly(134)),
            new Point("100,000", "", Estimate.exactly(9.87)));
    Figure ratios = new Figure("Chunks against aggregation", "", Figure.Style.TABLE, points);

    assertThat(
            publish(
                new Section(
                    "speed-by-entities",
                    "",
                    "",
                    on("JDK 17"),
                    List.of(),
                    List.of(ratios),
                    List.of())))
        .contains(
            "from 6.7× to 130× as fast (6.7× at 1,000, 130× at 10,000, 9.9× at 100,000 entities)");
  }
}
