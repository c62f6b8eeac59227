package dev.colonnade.benchmarks;

import dev.colonnade.benchmarks.suite.Measuring;
import dev.colonnade.benchmarks.suite.Reports;
import dev.colonnade.benchmarks.suite.Workload;
import dev.colonnade.harness.report.Report;
import dev.colonnade.harness.report.Section;
import java.io.IOException;
import java.io.PrintStream;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The command line of {@code benchmarks.jar}. */
@Command(
    name = "java -jar benchmarks.jar",
    description = "Measures Colonnade and writes index.html, report.md and report.json.",
    sortOptions = false,
    abbreviateSynopsis = true,
    usageHelpWidth = 100,
    footerHeading = "%nSuites and their workloads:%n")
public final class Main implements Callable<Integer> {
  @Mixin private RunOptions options = new RunOptions();

  @Option(
      names = {"-o", "--output"},
      paramLabel = "DIR",
      description = "Where the report goes. Default: ${DEFAULT-VALUE}.")
  private Path output = Path.of("target", "benchmarks");

  @Option(
      names = "--merge",
      paramLabel = "JSON",
      arity = "1..*",
      description =
          "Start from these reports; later results replace earlier ones for the same workload and"
              + " JDK. Without a suite or a workload, nothing is measured.")
  private List<Path> merged = new ArrayList<>();

  @Option(
      names = "--compare",
      paramLabel = "JSON",
      description = "Print each finding beside that of an earlier report.")
  private @Nullable Path earlier;

  @Option(
      names = "--docs",
      paramLabel = "PAGE",
      description =
          "Also write the results into "
              + DocsPage.RESULTS
              + " beside this Markdown page, and their headlines into the page. Other workloads"
              + " and JDKs keep their figures.")
  private @Nullable Path docs;

  @Option(
      names = {"-h", "--help"},
      usageHelp = true,
      description = "Show this help.")
  boolean help;

  private final PrintStream out;

  private Main(PrintStream out) {
    this.out = out;
  }

  /** Exits with 2 for bad arguments and 1 if a case fails. A missed target is no failure. */
  public static void main(String[] args) {
    System.exit(run(System.out, System.err, args));
  }

  static int run(PrintStream out, PrintStream err, String... args) {
    CommandLine line = new CommandLine(new Main(out)).setCaseInsensitiveEnumValuesAllowed(true);
    line.getCommandSpec().usageMessage().footer(RunOptions.catalogue());
    line.setOut(new PrintWriter(out, true, Charset.defaultCharset()));
    line.setErr(new PrintWriter(err, true, Charset.defaultCharset()));
    line.setExecutionExceptionHandler(
        (e, command, parsed) -> {
          if (e instanceof IllegalArgumentException || e instanceof UncheckedIOException) {
            err.println(e.getMessage());
            return CommandLine.ExitCode.USAGE;
          }
          throw e;
        });
    return line.execute(args);
  }

  @Override
  public Integer call() throws IOException {
    // All input is read first, so that a mistake in it costs no measuring.
    Report start = Reports.empty();
    for (Path file : merged) {
      start = Reports.merge(start, Report.read(file).sections());
    }
    Report before = earlier == null ? null : Report.read(earlier);
    DocsPage page = docs == null ? null : DocsPage.at(docs);
    List<Workload> workloads = options.workloads(merged.isEmpty());
    Measuring measuring = new Measuring(options.settings(), options.command(), out);
    try {
      Files.createDirectories(output);
    } catch (IOException e) {
      throw new UncheckedIOException("Cannot make the directory " + output + ": " + e, e);
    }

    Report base = start;
    List<Section> measured = new ArrayList<>();
    measuring.run(
        workloads,
        section -> {
          measured.add(section);
          Reports.merge(base, measured).writeTo(output); // An interrupted run keeps what it has.
        });
    Report report = Reports.merge(base, measured);
    if (report.sections().isEmpty() && !measuring.failed()) {
      throw new IllegalArgumentException(
          "None of these workloads runs on these implementations at these ages and sizes. Choose more.");
    }

    Report shown = measured.isEmpty() ? report : Reports.merge(Reports.empty(), measured);
    out.println();
    out.println(shown.toText());
    if (before != null) {
      out.println(shown.changesSince(before));
    }
    out.println("Report: " + report.writeTo(output).toAbsolutePath());
    if (page != null) {
      page.write(report);
    }
    return measuring.failed() ? 1 : 0;
  }
}
