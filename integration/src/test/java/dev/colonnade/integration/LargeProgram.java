package dev.colonnade.integration;

import java.io.IOException;
import java.util.StringJoiner;

/**
 * Writes a program of any size: a package for every 15 components and 10 systems, and one world.
 */
final class LargeProgram {
  static final int COMPONENTS_PER_PACKAGE = 15;
  static final int SYSTEMS_PER_PACKAGE = 10;

  private static final int SYSTEMS_PER_CLASS = 5;
  private static final String IMPORTS =
      "import dev.colonnade.*;\nimport dev.colonnade.annotations.*;\n";

  private LargeProgram() {}

  static void write(Folder sources, int packages) throws IOException {
    StringJoiner schedule = new StringJoiner(", ");
    for (int p = 0; p < packages; p++) {
      String header = "package p" + p + ";\n" + IMPORTS;
      for (int c = 0; c < COMPONENTS_PER_PACKAGE; c++) {
        sources.write(
            "p%d/%s.java".formatted(p, name(p, c)),
            header
                + "@Component public record %s(float x, float y, int n) {}\n"
                    .formatted(name(p, c)));
      }
      for (int first = 0; first < SYSTEMS_PER_PACKAGE; first += SYSTEMS_PER_CLASS) {
        StringBuilder methods = new StringBuilder();
        for (int s = first; s < first + SYSTEMS_PER_CLASS; s++) {
          methods.append(system(p, s));
        }
        sources.write(
            "p%d/S%dx%d.java".formatted(p, p, first),
            header + "public final class S%dx%d {\n%s}\n".formatted(p, first, methods));
        schedule.add("p%d.S%dx%d.class".formatted(p, p, first));
      }
    }
    sources.write(
        "game/Game.java",
        "package game;\n"
            + IMPORTS
            + "@Ecs interface Game extends World { @Schedule({%s}) void update(float delta); }\n"
                .formatted(schedule));
  }

  /** Writes one component, and reads two, of which all packages share one. */
  private static String system(int p, int s) {
    return """
      @ForEach static void s%d(Mutable%s a, %s b, p0.%sView c, Time time) {
        a.addX(b.x() * time.delta());
        a.addY(c.y() * time.delta());
      }
    """
        .formatted(s, name(p, s + 1), name(p, s + 5), name(0, 0));
  }

  private static String name(int p, int component) {
    return "C" + p + "x" + component;
  }
}
