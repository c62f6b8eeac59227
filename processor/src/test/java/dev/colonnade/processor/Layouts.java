package dev.colonnade.processor;

import static com.google.common.truth.Truth.assertWithMessage;

import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Runs a compiled program on both layouts. */
final class Layouts {
  private Layouts() {}

  /**
   * The source of a class {@code Main} that runs statements on a {@code game} and returns a result.
   */
  static String main(String statements) {
    return """
    public final class Main {
      public static java.lang.Object play(boolean chunked) {
        try (var game = chunked ? ChunkedGame.create() : AggregatedGame.create()) {
          %s
        }
      }
    }
    """
        .replace("%s", statements);
  }

  /** Asserts that the result of a {@link #main} has this text on each layout. */
  static void assertBothGive(String expected, String mainClass, Path... folders) throws Exception {
    for (boolean chunked : List.of(true, false)) {
      assertWithMessage(chunked ? "chunked" : "aggregated")
          .that(play(chunked, mainClass, folders))
          .isEqualTo(expected);
    }
  }

  /** The result of a {@link #main} on one layout, as text. */
  static String play(boolean chunked, String mainClass, Path... folders) throws Exception {
    List<URL> urls = new ArrayList<>();
    for (Path folder : folders) {
      urls.add(folder.toUri().toURL());
    }
    try (URLClassLoader loader =
        new URLClassLoader(urls.toArray(URL[]::new), Layouts.class.getClassLoader())) {
      return loader
          .loadClass(mainClass)
          .getMethod("play", boolean.class)
          .invoke(null, chunked)
          .toString();
    }
  }
}
