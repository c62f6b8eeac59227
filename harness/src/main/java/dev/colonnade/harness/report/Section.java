package dev.colonnade.harness.report;

import java.util.List;

/**
 * One workload's results from one run. Its findings come from that run alone, which is why reports
 * are merged a whole section at a time.
 *
 * @param id the same for this workload in every run
 * @param title its heading
 * @param description what was done
 * @param run where and how
 * @param findings the conclusions
 * @param figures the measurements
 * @param notes what else a reader should know, such as what was left out
 */
public record Section(
    String id,
    String title,
    String description,
    Run run,
    List<Finding> findings,
    List<Figure> figures,
    List<String> notes) {
  /** Copies the lists. */
  public Section {
    findings = List.copyOf(findings);
    figures = List.copyOf(figures);
    notes = List.copyOf(notes);
  }

  /** The section alone, without a heading, to be part of a larger page. */
  public String toMarkdown() {
    return Markdown.render(this);
  }

  /** Whether both were measured on the same machine and JDK. */
  public boolean sharesPlatformWith(Section other) {
    return run.platform().equals(other.run.platform());
  }
}
