package dev.colonnade.integration;

import java.io.IOException;
import java.util.List;

/**
 * A program with one of most features, in three packages: components, systems and a world. It plays
 * the same two steps on each layout.
 */
final class Tour {
  static final List<String> PACKAGES = List.of("parts", "rules", "game");
  static final String MAIN = "game.Main";

  private static final String JOURNAL =
      """
      sheep BLUE 9.0 0.0
      wolf RED 2.0 -1.0
      2 left
      gone with 4
      gone with -1
      wolf RED 4.0 -2.0
      1 left
      Combat.move false
      """;

  static final List<String> OUTPUT = JOURNAL.repeat(2).lines().toList();

  private Tour() {}

  static Folder sources() {
    return Folder.CHECKOUT.folder("integration/src/test/resources/tour");
  }

  /** A folder that holds the sources and nothing else. */
  static Folder in(String name) throws IOException {
    Folder folder = Folder.fresh(name);
    sources().copyTo(folder);
    return folder;
  }

  /** A folder that holds the sources, and their class files in {@code classes}. */
  static Folder compiledIn(String name) throws IOException {
    Folder folder = in(name);
    folder.run(
        Command.jdk("javac", Installation.get().compilerOptions("classes"), folder.files(".java")));
    return folder;
  }
}
