package dev.colonnade.harness.report;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Document;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

final class ReportTest {
  private static final String AWKWARD = "</script><img src=x> \"a\" & 'b' | {{title}} *c*";
  private static final Target TWICE = Target.none(Target.Scale.SPEEDUP).mustReach(2).aim(4);

  @TempDir Path directory;

  private static Section section(String name, String jdk, double ratio) {
    Estimate estimate = new Estimate(ratio, 0.1);
    return new Section(
        name,
        name,
        name,
        new Run("machine", jdk, name, name, "2026-01-01"),
        List.of(new Finding(name, name, name, estimate, TWICE)),
        List.of(
            new Figure(
                name, name, Figure.Style.BARS, List.of(new Figure.Point(name, name, estimate)))),
        List.of(name));
  }

  private static Report report(Section... sections) {
    return new Report(sections[0].title(), List.of(sections));
  }

  private Document page(Report report) throws IOException {
    return Jsoup.parse(report.writeTo(directory));
  }

  @Test
  void namesStayTextInThePage() throws IOException {
    Document page = page(report(section(AWKWARD, AWKWARD, 3)));

    assertThat(page.select("img")).isEmpty();
    assertThat(page.select("script")).hasSize(2);
    assertThat(page.title()).isEqualTo(AWKWARD);
    assertThat(page.select("h1, caption, .note").eachText())
        .containsExactly(AWKWARD, AWKWARD, AWKWARD);
    String chart = page.select("[data-chart]").attr("data-chart");
    assertThat(new ObjectMapper().readTree(chart).at("/marks/0/category").asText())
        .isEqualTo(AWKWARD);
  }

  @Test
  void aSectionAloneHasAllItsPartsAndNoHeading() {
    assertThat(section("a", "JDK 17", 3).toMarkdown())
        .isEqualTo(
            """
            a

            | Workload | Finding | Must reach | Aim | a |
            | --- | --- | --- | --- | --- |
            | a | a | ≥ 2× | ≥ 4× | 3.00× ± 0.10, met (a) |

            a:

            | a | a |
            | --- | ---: |
            | a | 3.00 ± 0.10 |

            a

            Measured on 2026-01-01 with JDK 17 on machine, by: a. a.
            """);
  }

  @Test
  void namesStayTextInMarkdown() {
    assertThat(report(section("<b>|*a*\nb", "JDK 17", 3)).toMarkdown(2))
        .contains("| \\<b\\>\\|\\*a\\* b |");
  }

  @Test
  void thePageNeedsNoOtherFile() throws IOException {
    Document page = page(report(section("move", "JDK 17", 3)));

    assertThat(page.select("[src], link, [href]:not([href^=#])")).isEmpty();
    assertThat(page.select("script").first().data()).contains("echarts");
  }

  @Test
  void aMissIsShownInEveryFormat() throws IOException {
    Report report = report(section("won", "JDK 17", 3), section("lost", "JDK 17", 0.5));

    assertThat(page(report).select(".verdict").eachText()).containsExactly("met", "MISSED");
    assertThat(report.toMarkdown(2)).contains("**0.500× ± 0.100, MISSED (lost)**");
    assertThat(report.toText()).contains("Targets met: 1 of 2. Missed: 1.");
  }

  @Test
  void verdictsFollowTheDirectionOfTheScale() {
    Target cost = Target.none(Target.Scale.COST).mustReach(1.15).aim(1);
    Target speed = Target.none(Target.Scale.SPEEDUP);

    assertThat(Stream.of(0.9, 1.1, 1.2).map(value -> Verdict.of(finding(value, cost))).toList())
        .containsExactly(Verdict.AIM, Verdict.MET, Verdict.MISSED)
        .inOrder();
    assertThat(Stream.of(4.0, 2.0, 1.9).map(value -> Verdict.of(finding(value, TWICE))).toList())
        .containsExactly(Verdict.AIM, Verdict.MET, Verdict.MISSED)
        .inOrder();
    assertThat(Verdict.of(finding(0.9, speed))).isEqualTo(Verdict.SLOWER);
    assertThat(Verdict.of(finding(1.1, Target.none(Target.Scale.COST)))).isEqualTo(Verdict.MORE);
    assertThat(Verdict.of(finding(0.9, speed.mustReach(0.8)))).isEqualTo(Verdict.MET_BUT_SLOWER);
    assertThat(Verdict.isUncertain(finding(2.05, TWICE))).isTrue();
    assertThat(Verdict.isUncertain(finding(2.2, TWICE))).isFalse();
  }

  private static Finding finding(double value, Target target) {
    return new Finding("claim", "fresh", "", new Estimate(value, 0.1), target);
  }

  @Test
  void aRatioCombinesTheErrorsOfBothSides() {
    Estimate ratio = new Estimate(100, 3).dividedBy(new Estimate(50, 2));

    assertThat(ratio.value()).isEqualTo(2);
    assertThat(ratio.error()).isWithin(1e-12).of(0.1);
  }

  @Test
  void mergingReplacesOnlyTheSameWorkloadOnTheSameJdk() {
    Section other = section("move", "JDK 25", 3);
    Section again = section("move", "JDK 17", 5);

    Report merged = report(section("move", "JDK 17", 1), other).merge(report(again));

    assertThat(merged.sections()).containsExactly(again, other).inOrder();
  }

  @Test
  void changesAreJudgedAgainstTheSameJdkAndTheError() {
    Report earlier = report(section("move", "JDK 25", 9), section("move", "JDK 17", 3));

    assertThat(report(section("move", "JDK 17", 4)).changesSince(earlier)).contains("better");
    assertThat(report(section("move", "JDK 25", 4)).changesSince(earlier)).contains("WORSE");
    assertThat(report(section("move", "JDK 17", 3.1)).changesSince(earlier))
        .contains("within error");
  }

  @Test
  void otherFilesAreRefusedByName() throws IOException {
    for (String text :
        List.of(
            "",
            "null",
            "[]",
            "{}",
            "{\"title\": \"cut",
            "<html>",
            "{\"title\": \"t\", \"sections\": [{\"findings\": [], \"figures\": [], \"notes\":"
                + " []}]}")) {
      Path file = Files.writeString(directory.resolve("other.json"), text);

      var e = assertThrows(IllegalArgumentException.class, () -> Report.read(file));

      assertThat(e).hasMessageThat().contains("other.json is not a report");
    }
  }
}
