package dev.colonnade.benchmarks;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.colonnade.benchmarks.suite.Suite;
import dev.colonnade.benchmarks.suite.Workload;
import dev.colonnade.harness.report.Report;
import dev.colonnade.harness.report.Section;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

final class MainTest {
  @TempDir Path directory;
  private final ByteArrayOutputStream printed = new ByteArrayOutputStream();

  private int run(String output, String... args) {
    PrintStream out = new PrintStream(printed, true, UTF_8);
    Stream<String> place = Stream.of("--output", directory.resolve(output).toString());
    return Main.run(out, out, Stream.concat(place, Stream.of(args)).toArray(String[]::new));
  }

  private String json(String output) {
    return directory.resolve(output).resolve("report.json").toString();
  }

  @Test
  @Tag("slow")
  void everyBenchmarkRuns() {
    int status = run("all", "--smoke");

    assertWithMessage(printed.toString(UTF_8)).that(status).isEqualTo(0);
    List<Section> sections = Report.read(Path.of(json("all"))).sections();
    assertThat(sections.stream().map(Section::id).toList())
        .isEqualTo(
            Workload.all().stream()
                .filter(w -> w.suite() != Suite.MISSES)
                .map(Workload::id)
                .toList());
    sections.forEach(s -> assertWithMessage(s.id()).that(s.figures()).isNotEmpty());
  }

  @Test
  void separateRunsMergeIntoOneReportAndItsDocs() throws IOException {
    Path page = Files.writeString(directory.resolve("page.md"), DocsPageTest.BLANK_PAGE);
    run("a", "--smoke", "-w", "chase", "-i", "colonnade,artemis");
    run("b", "--smoke", "-w", "changed", "-a", "fresh");

    int status =
        run(
            "both",
            "--merge",
            json("b"),
            json("a"),
            "--compare",
            json("a"),
            "--docs",
            page.toString());

    assertThat(status).isEqualTo(0);
    assertThat(Files.readString(page))
        .containsMatch("\\| Chase \\| .*artemis-odb.* \\| .*artemis-odb");
    assertThat(Files.readString(directory.resolve(DocsPage.RESULTS)))
        .matches("(?s).*## Chase, JDK.*## Change detection, JDK.*");
    assertThat(printed.toString(UTF_8)).contains("Since the earlier run");
    assertThat(printed.toString(UTF_8)).contains("Must reach");
  }

  @Test
  void mistakesAreNamedBeforeAnythingIsMeasured() throws IOException {
    String plain = Files.writeString(directory.resolve("plain.md"), "text").toString();
    Map<List<String>, String> mistakes =
        Map.of(
            List.of("-w", "mvoe"), "There is no workload 'mvoe'. Choose from: status,",
            List.of("-s", "all"), "PEERS",
            List.of("-w", "changed", "-i", "fleks"), "None of these workloads",
            List.of("-w", "status", "-e", "3000"), "None of these workloads",
            List.of("--forks", "0"), "--forks must be at least 1",
            List.of("--jobs", "0"), "--jobs must be at least 1",
            List.of("--jvm", directory.toString()), "is not a JDK",
            List.of("--compare", plain), "is not a report",
            List.of("--merge", json("absent")), "Cannot read the report",
            List.of("--docs", plain), "has no place for figures");

    mistakes.forEach(
        (args, message) -> {
          printed.reset();
          assertThat(run("out", args.toArray(String[]::new))).isEqualTo(2);
          assertThat(printed.toString(UTF_8)).contains(message);
          assertThat(printed.toString(UTF_8)).doesNotContain("left]");
        });
  }

  @Test
  void helpListsEveryWorkload() {
    assertThat(run("out", "--help")).isEqualTo(0);
    Workload.all().forEach(workload -> assertThat(printed.toString(UTF_8)).contains(workload.id()));
  }
}
