package dev.colonnade.integration;

import static com.google.common.truth.Truth.assertThat;

import java.io.IOException;
import java.net.URISyntaxException;
import java.nio.file.Path;
import lombok.Lombok;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Members that Lombok writes, with either processor first on the path. */
final class LombokTest {
  private static final String IMPORTS =
      "import dev.colonnade.*; import dev.colonnade.annotations.*; ";
  private static final String SPEED =
      IMPORTS
          + "@lombok.Value @Component(flatten = true) class Speed { float dx; boolean capped; }";
  private static final String PROGRAM =
      IMPORTS
          + """
          public class Main {
            @lombok.Data static class Depth { private final int layer; }
            @lombok.Data @Component static class Sprite { private final String name; private final Depth depth; }
            @lombok.RequiredArgsConstructor @Resource static class Canvas { final StringBuilder text; }

            @lombok.RequiredArgsConstructor
            static class Painter {
              private final String separator;
              @lombok.Getter private boolean awake = true;

              @ForEach @RunIf("isAwake") @SortedBy(component = Sprite.class, field = "depth.layer")
              void paint(Sprite sprite, MutableSpeed speed, Canvas canvas) {
                speed.addDx(1);
                canvas.text.append(sprite.getName()).append(speed.get().getDx()).append(separator);
              }
            }

            @Ecs interface Game extends World { @Schedule(Painter.class) void update(); }

            public static void main(String[] arguments) {
              for (var builder : java.util.List.of(ChunkedGame.builder(), AggregatedGame.builder())) {
                Canvas canvas = new Canvas(new StringBuilder());
                try (Game game = builder.systems(new Painter(";")).resource(canvas).build()) {
                  game.spawn(new Sprite("bird", new Depth(2)), new Speed(3, true));
                  game.spawn(new Sprite("sky", new Depth(1)), new Speed(0, false));
                  game.update();
                  System.out.println(canvas.text);
                }
              }
            }
          }
          """;

  private final Installation installed = Installation.get();

  LombokTest() throws IOException {}

  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void valuesSortKeysAndConstructorsAreSeen(boolean lombokFirst) throws Exception {
    Folder project =
        Folder.fresh("lombok-" + lombokFirst)
            .write("Speed.java", SPEED)
            .write("Main.java", PROGRAM);

    project.run(javac(lombokFirst).with("Speed.java", "Main.java"));

    assertThat(project.run(installed.java("Main", "classes")))
        .containsExactly("sky1.0;bird4.0;", "sky1.0;bird4.0;");
  }

  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void libraryWithoutAWorldGetsItsViews(boolean lombokFirst) throws Exception {
    Folder project = Folder.fresh("lombok-library-" + lombokFirst).write("Speed.java", SPEED);

    project.run(javac(lombokFirst).with("Speed.java"));

    assertThat(project.folder("classes").files(".class"))
        .containsAtLeast("MutableSpeed.class", "Speed_Component.class");
  }

  private Command javac(boolean lombokFirst) throws URISyntaxException {
    Path lombok = Installation.jarOf(Lombok.class);
    return Command.jdk(
        "javac",
        "-Werror",
        "-d",
        "classes",
        "-classpath",
        installed.classPath(lombok),
        "-processorpath",
        lombokFirst
            ? Command.path(lombok, installed.processor())
            : Command.path(installed.processor(), lombok));
  }
}
