package dev.colonnade.processor.write;

import dev.colonnade.processor.model.ScheduleModel;
import dev.colonnade.processor.model.WorldModel;
import dev.colonnade.processor.plan.Footprint;
import dev.colonnade.processor.plan.Plan;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.StringJoiner;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Draws a world's plans, for Mermaid and for Graphviz. Each system is a box that lists what it
 * touches, which stays readable where an arrow per access would not.
 */
final class DiagramWriter {
  private static final String LEGEND =
      "An arrow means \"must finish first\" and gives the reason. Systems with no path between them"
          + " may overlap.";
  private static final int LINE_WIDTH = 34;

  /**
   * One language, as formats. The arguments of the page are its name, the legend and the schedules;
   * of a schedule, its number, title and content; of a box, its id, name and details; of an arrow,
   * its two ids and its reason.
   */
  private record Syntax(
      String extension,
      String entityPrefix,
      String page,
      String schedule,
      String box,
      String arrow) {}

  private static final Syntax MERMAID =
      new Syntax(
          ".mmd",
          "#",
          "flowchart TB\n  %%%% %2$s\n%3$s",
          "  subgraph schedule%s[\"%s\"]\n    direction TB\n%s  end\n",
          "    %s[\"<b>%s</b>%s\"]\n",
          "    %1$s -->|\"%3$s\"| %2$s\n");

  private static final Syntax GRAPHVIZ =
      new Syntax(
          ".dot",
          "&#",
          """
          digraph "%s" {
            graph [fontname=Helvetica, fontsize=11, ranksep=0.25, label=<%s>];
            node [fontname=Helvetica, fontsize=10, shape=box, style="rounded,filled", fillcolor="#eef3fa", color="#5b7aa6"];
            edge [fontname=Helvetica, fontsize=9, color="#777777", fontcolor="#9a3b1c"];
          %s}
          """,
          """
            subgraph cluster_%s {
              graph [fontsize=14, color="#bbbbbb", label=<%s>];
          %s  }
          """,
          "    %s [label=<<b>%s</b>%s>];\n",
          "    %s -> %s [label=< %s >];\n");

  private final Syntax syntax;

  private DiagramWriter(Syntax syntax) {
    this.syntax = syntax;
  }

  static List<Generated.Text> write(WorldModel world, List<Plan> plans) {
    String name = world.type().simpleName();
    return Stream.of(MERMAID, GRAPHVIZ)
        .map(
            syntax ->
                new Generated.Text(
                    name + syntax.extension(), new DiagramWriter(syntax).page(name, plans)))
        .toList();
  }

  private String page(String name, List<Plan> plans) {
    StringBuilder schedules = new StringBuilder();
    for (int number = 0; number < plans.size(); number++) {
      Plan plan = plans.get(number);
      schedules.append(
          String.format(
              Locale.ROOT,
              syntax.schedule(),
              number,
              escape(List.of(title(plan.schedule()))),
              steps(number, plan)));
    }
    return String.format(Locale.ROOT, syntax.page(), name, LEGEND, schedules);
  }

  private String steps(int schedule, Plan plan) {
    StringBuilder text = new StringBuilder();
    for (int at = 0; at < plan.steps().size(); at++) {
      Plan.Step step = plan.steps().get(at);
      List<String> details = details(step.footprint());
      text.append(
          String.format(
              Locale.ROOT,
              syntax.box(),
              node(schedule, at),
              escape(List.of(step.footprint().name())),
              details.isEmpty() ? "" : "<br/>" + escape(details)));
      for (Plan.Edge edge : step.after()) {
        text.append(
            String.format(
                Locale.ROOT,
                syntax.arrow(),
                node(schedule, edge.step()),
                node(schedule, at),
                escape(wrap(edge.reason()))));
      }
    }
    return text.toString();
  }

  private static String node(int schedule, int step) {
    return "s" + schedule + "_" + step;
  }

  private static String title(ScheduleModel schedule) {
    String rate = BigDecimal.valueOf(schedule.fixedHz()).stripTrailingZeros().toPlainString();
    return schedule.name()
        + (schedule.fixedHz() > 0 ? ", " + rate + " Hz" : "")
        + (schedule.mainThread() ? ", all on the main thread" : "");
  }

  /** The lines of a system's box, below its name. */
  private static List<String> details(Footprint system) {
    Set<String> writes = new LinkedHashSet<>();
    Set<String> reads = new LinkedHashSet<>();
    system
        .components()
        .forEach(access -> (access.writes() ? writes : reads).add(access.key().label()));
    system.shared().forEach(use -> (use.writes() ? writes : reads).add(use.label()));
    reads.removeAll(writes);

    List<String> lines = new ArrayList<>();
    if (!writes.isEmpty()) {
      lines.addAll(wrap("writes " + String.join(", ", writes)));
    }
    if (!reads.isEmpty()) {
      lines.addAll(wrap("reads " + String.join(", ", reads)));
    }
    if (!system.indexes().isEmpty()) {
      lines.addAll(wrap("asks " + String.join(", ", system.indexes())));
    }
    if (system.takesWorld() || system.takesCommands()) {
      lines.add(system.takesWorld() ? "takes World" : "takes Commands");
    }
    if (system.mainThread()) {
      lines.add("on the main thread");
    } else if (system.canBeSplit()) {
      lines.add("parallel");
    } else if (system.parallel()) {
      lines.addAll(
          wrap("not split: may write shared " + String.join(", ", system.writtenByAllSlices())));
    }
    return lines;
  }

  /** Breaks a list after commas. */
  private static List<String> wrap(String list) {
    List<String> lines = new ArrayList<>();
    for (String item : list.split("(?<=,) ", -1)) {
      int last = lines.size() - 1;
      if (last >= 0 && lines.get(last).length() + item.length() < LINE_WIDTH) {
        lines.set(last, lines.get(last) + " " + item);
      } else {
        lines.add(item);
      }
    }
    return lines;
  }

  /**
   * Variants and resources may have any name, so what is markup in either language is written by
   * number.
   */
  private String escape(List<String> lines) {
    StringJoiner text = new StringJoiner("<br/>");
    for (String line : lines) {
      text.add(
          line.codePoints()
              .map(c -> Character.isISOControl(c) ? ' ' : c)
              .mapToObj(
                  c ->
                      "\"#$&<>\\`|".indexOf(c) >= 0
                          ? syntax.entityPrefix() + c + ";"
                          : Character.toString(c))
              .collect(Collectors.joining()));
    }
    return text.toString();
  }
}
