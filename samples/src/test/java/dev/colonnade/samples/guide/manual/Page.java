package dev.colonnade.samples.guide.manual;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A Markdown file: its prose and its fenced blocks. */
record Page(Path file, List<String> lines) {
  private static final Pattern MARKER = Pattern.compile("<!-- snippet: ([^#]+?)(?:#(.+))? -->");
  private static final Pattern LINK = Pattern.compile("]\\(([^)\\s]+)[^)]*\\)");

  /** A fenced block, whose code is the lines {@code [from, to)}. */
  record Fence(String language, int from, int to) {}

  static Page read(Path file) throws IOException {
    return new Page(file, Files.readAllLines(file));
  }

  List<Fence> fences() {
    List<Fence> fences = new ArrayList<>();
    int open = -1;
    for (int i = 0; i < lines.size(); i++) {
      if (!lines.get(i).strip().startsWith("```")) {
        continue;
      }
      if (open < 0) {
        open = i;
      } else {
        fences.add(new Fence(lines.get(open).strip().substring(3).strip(), open + 1, i));
        open = -1;
      }
    }
    return fences;
  }

  List<String> firstBlock(String language) {
    Fence fence =
        fences().stream().filter(f -> f.language().equals(language)).findFirst().orElseThrow();
    return lines.subList(fence.from(), fence.to());
  }

  /**
   * The line numbers of the Java blocks that name no source. A module declaration needs none: the
   * integration tests compile it straight from its page.
   */
  List<Integer> unmarkedJava() {
    return fences().stream()
        .filter(fence -> fence.language().equals("java") && !marker(fence).matches())
        .filter(fence -> !lines.get(fence.from()).startsWith("module "))
        .map(Fence::from)
        .toList();
  }

  /** The lines, with each marked block as its source has it. Markers are relative to a root. */
  List<String> refreshed(Path root) throws IOException {
    List<String> fresh = new ArrayList<>();
    int copied = 0;
    for (Fence fence : fences()) {
      Matcher marker = marker(fence);
      if (marker.matches()) {
        fresh.addAll(lines.subList(copied, fence.from()));
        List<String> source = Files.readAllLines(root.resolve(marker.group(1)));
        fresh.addAll(Excerpt.of(source, Objects.requireNonNullElse(marker.group(2), "")));
        copied = fence.to();
      }
    }
    fresh.addAll(lines.subList(copied, lines.size()));
    return fresh;
  }

  /** The relative links whose file or heading does not exist. */
  List<String> brokenLinks() throws IOException {
    List<String> broken = new ArrayList<>();
    Matcher link = LINK.matcher(String.join("\n", prose()).replaceAll("`[^`]*`", ""));
    while (link.find()) {
      if (!link.group(1).matches("[a-z]+:.*") && !resolves(link.group(1))) {
        broken.add(link.group(1));
      }
    }
    return broken;
  }

  private boolean resolves(String link) throws IOException {
    String[] parts = link.split("#", 2);
    Path target = parts[0].isEmpty() ? file : file.resolveSibling(parts[0]);
    return Files.exists(target) && (parts.length == 1 || read(target).anchors().contains(parts[1]));
  }

  private List<String> anchors() {
    return prose().stream()
        .filter(line -> line.matches("#+ .*"))
        .map(line -> line.replaceFirst("#+ ", "").toLowerCase(Locale.ROOT))
        .map(title -> title.replaceAll("[^\\p{L}\\p{N} _-]", "").replace(' ', '-'))
        .toList();
  }

  private List<String> prose() {
    List<String> prose = new ArrayList<>(lines);
    fences().forEach(f -> Collections.fill(prose.subList(f.from() - 1, f.to() + 1), ""));
    return prose;
  }

  private Matcher marker(Fence fence) {
    return MARKER.matcher(fence.from() < 2 ? "" : lines.get(fence.from() - 2));
  }
}
