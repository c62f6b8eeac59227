package dev.colonnade.integration;

/** A library with two systems that print their names, and a program that schedules them. */
final class Relay {
  static final String LIBRARY_FILE = "lib/Legs.java";

  static final String PROGRAM =
      """
      import dev.colonnade.World;
      import dev.colonnade.annotations.*;

      public class Main {
        @Ecs interface Race extends World { @Schedule(lib.Legs.class) void run(); }

        public static void main(String[] arguments) {
          try (Race race = ChunkedRace.create()) {
            race.run();
          }
        }
      }
      """;

  private Relay() {}

  static String library(String first, String second) {
    return """
    package lib;

    import dev.colonnade.annotations.Once;

    public class Legs {
      @Once static void %1$s() { System.out.println("%1$s"); }
      @Once static void %2$s() { System.out.println("%2$s"); }
    }
    """
        .formatted(first, second);
  }
}
