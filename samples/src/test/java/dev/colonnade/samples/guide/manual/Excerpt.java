package dev.colonnade.samples.guide.manual;

import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * Cuts out of a source file what a marker in the manual names.
 *
 * <ul>
 *   <li>{@code File.java}: all after the package line; of any other file, all of it.
 *   <li>{@code File.java#name}: from {@code // @start region=name} to {@code // @end}.
 *   <li>{@code File.java#text}: the one declaration or statement that starts on a line with that
 *       text, for files that cannot hold regions, such as generated ones.
 *   <li>{@code File.java#outer > inner}: the same, searching only the outer declaration.
 * </ul>
 */
final class Excerpt {
  private static final String REGION_END = "// @end";

  private Excerpt() {}

  /** The lines without their common indent. An empty selector takes the whole file. */
  static List<String> of(List<String> source, String selector) {
    List<String> lines = afterPackage(source);
    if (!selector.isEmpty()) {
      for (String step : selector.split(" > ", -1)) {
        lines = select(lines, step);
      }
    }
    String text =
        lines.stream()
            .filter(line -> !line.matches("\\s*// (@start .*|@end|spotless:o(n|ff))"))
            .collect(Collectors.joining("\n"));
    return text.stripTrailing().stripIndent().lines().dropWhile(String::isBlank).toList();
  }

  private static List<String> afterPackage(List<String> source) {
    int packageLine = find(source, 0, line -> line.startsWith("package "));
    return source.subList(packageLine + 1, source.size());
  }

  private static List<String> select(List<String> source, String selector) {
    int start = find(source, 0, line -> line.strip().equals("// @start region=" + selector));
    if (start < 0) {
      return declaration(source, selector);
    }
    int end = find(source, start, line -> line.strip().equals(REGION_END));
    if (end < 0) {
      throw new IllegalArgumentException("The region '" + selector + "' lacks its " + REGION_END);
    }
    return source.subList(start, end);
  }

  // Sources are formatted, so a declaration ends at the first ; or } that closes all its braces.
  private static List<String> declaration(List<String> source, String text) {
    int start = find(source, 0, line -> line.contains(text));
    if (start < 0 || find(source, start + 1, line -> line.contains(text)) >= 0) {
      throw new IllegalArgumentException(
          "'" + text + "' must name a region, or be on exactly one line.");
    }
    int depth = 0;
    for (int end = start; end < source.size(); end++) {
      String line = source.get(end);
      depth += line.chars().map(c -> c == '{' ? 1 : c == '}' ? -1 : 0).sum();
      if (depth == 0 && (line.endsWith(";") || line.endsWith("}"))) {
        return source.subList(firstAnnotation(source, start), end + 1);
      }
    }
    throw new IllegalArgumentException("What starts at '" + text + "' does not end.");
  }

  private static int firstAnnotation(List<String> source, int declaration) {
    int first = declaration;
    while (first > 0 && source.get(first - 1).matches("\\s*@.*[^;{}]")) {
      first--;
    }
    return first;
  }

  private static int find(List<String> lines, int from, Predicate<String> test) {
    return IntStream.range(from, lines.size())
        .filter(i -> test.test(lines.get(i)))
        .findFirst()
        .orElse(-1);
  }
}
