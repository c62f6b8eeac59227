package dev.colonnade.processor.write;

import dev.colonnade.processor.model.ScheduleModel;
import dev.colonnade.processor.model.WorldModel;
import dev.colonnade.processor.plan.Footprint;
import dev.colonnade.processor.plan.Plan;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.StringJoiner;
import java.util.stream.Collectors;

/**
 * Draws a world's plans, for Mermaid and for Graphviz. Each system is a box that lists what it
 * touches, which stays readable where an arrow per access would not.
 */
final class DiagramWriter {
  private static final String LEGEND =
      "An arrow means \"must finish first\" and gives the reason. Systems with no path between them"
          + " may overlap.";
  private static final int LINE_WIDTH = 34;

  private DiagramWriter() {}

  static List<Generated.Text> write(WorldModel world, List<Plan> plans) {
    String name = world.type().simpleName();
    return List.of(
        new Generated.Text(name + ".mmd", mermaid(plans)),
        new Generated.Text(name + ".dot", graphviz(name, plans)));
  }

  private static String mermaid(List<Plan> plans) {
    StringJoiner text = new StringJoiner("\n", "", "\n").add("flowchart TB").add("  %% " + LEGEND);
    for (int number = 0; number < plans.size(); number++) {
      Plan plan = plans.get(number);
      text.add(
              "  subgraph schedule"
                  + number
                  + "[\""
                  + forMermaid(List.of(title(plan.schedule())))
                  + "\"]")
          .add("    direction TB");
      for (int at = 0; at < plan.steps().size(); at++) {
        Plan.Step step = plan.steps().get(at);
        List<String> details = details(step.footprint());
        text.add(
            "    "
                + node(number, at)
                + "[\"<b>"
                + forMermaid(List.of(step.footprint().name()))
                + "</b>"
                + (details.isEmpty() ? "" : "<br/>" + forMermaid(details))
                + "\"]");
        for (Plan.Edge edge : step.after()) {
          text.add(
              "    "
                  + node(number, edge.step())
                  + " -->|\""
                  + forMermaid(wrap(edge.reason()))
                  + "\"| "
                  + node(number, at));
        }
      }
      text.add("  end");
    }
    return text.toString();
  }

  private static String graphviz(String world, List<Plan> plans) {
    StringJoiner text =
        new StringJoiner("\n", "", "\n")
            .add("digraph \"" + world + "\" {")
            .add(
                "  graph [fontname=Helvetica, fontsize=11, ranksep=0.25, label=<"
                    + forGraphviz(List.of(LEGEND))
                    + ">];")
            .add(
                "  node [fontname=Helvetica, fontsize=10, shape=box, style=\"rounded,filled\","
                    + " fillcolor=\"#eef3fa\", color=\"#5b7aa6\"];")
            .add(
                "  edge [fontname=Helvetica, fontsize=9, color=\"#777777\","
                    + " fontcolor=\"#9a3b1c\"];");
    for (int number = 0; number < plans.size(); number++) {
      Plan plan = plans.get(number);
      text.add("  subgraph cluster_" + number + " {")
          .add(
              "    graph [fontsize=14, color=\"#bbbbbb\", label=<"
                  + forGraphviz(List.of(title(plan.schedule())))
                  + ">];");
      for (int at = 0; at < plan.steps().size(); at++) {
        Plan.Step step = plan.steps().get(at);
        List<String> details = details(step.footprint());
        text.add(
            "    "
                + node(number, at)
                + " [label=<<b>"
                + forGraphviz(List.of(step.footprint().name()))
                + "</b>"
                + (details.isEmpty() ? "" : "<br/>" + forGraphviz(details))
                + ">];");
        for (Plan.Edge edge : step.after()) {
          text.add(
              "    "
                  + node(number, edge.step())
                  + " -> "
                  + node(number, at)
                  + " [label=< "
                  + forGraphviz(wrap(edge.reason()))
                  + " >];");
        }
      }
      text.add("  }");
    }
    return text.add("}").toString();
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
    if (system.takesWorld() || system.takesCommands()) {
      lines.add(system.takesWorld() ? "takes World" : "takes Commands");
    }
    if (system.mainThread() || system.parallel()) {
      lines.add(system.mainThread() ? "on the main thread" : "parallel");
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

  private static String forMermaid(List<String> lines) {
    return escape(lines, "#");
  }

  private static String forGraphviz(List<String> lines) {
    return escape(lines, "&#");
  }

  /**
   * Variants and resources may have any name, so what is markup in either language is written by
   * number.
   */
  private static String escape(List<String> lines, String entityPrefix) {
    StringJoiner text = new StringJoiner("<br/>");
    for (String line : lines) {
      text.add(
          line.codePoints()
              .map(c -> Character.isISOControl(c) ? ' ' : c)
              .mapToObj(
                  c ->
                      "\"#$&<>\\`|".indexOf(c) >= 0
                          ? entityPrefix + c + ";"
                          : Character.toString(c))
              .collect(Collectors.joining()));
    }
    return text.toString();
  }
}
