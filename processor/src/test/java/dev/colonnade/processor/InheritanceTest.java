package dev.colonnade.processor;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.io.IOException;
import java.lang.reflect.InvocationTargetException;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Systems that are inherited from other packages and jars, and what plans make of them. */
final class InheritanceTest {
  private static final String TICK = "@ForEach void tick(MutableHidden hidden) { log += rate(); }";
  private static final String ADDED =
      "@OnAdd(Hidden.class) protected void added() { log += \"+\"; }";
  private static final String REMOVED = "@OnRemove(Hidden.class) void removed() { log += \"-\"; }";

  @TempDir Path library;
  @TempDir Path game;

  @Test
  void baseInALibraryMayKeepItsMethodsAndComponentsToItself() throws Exception {
    library(TICK + ADDED).compileTo(library);
    game().compileTo(game);

    Layouts.assertBothGive("++13", "game.Main", library, game);
  }

  @Test
  void worldRefusesABaseWhoseHooksHaveChanged() throws Exception {
    library(TICK + ADDED).compileTo(library);
    game().compileTo(game);
    library(TICK + REMOVED + ADDED).compileTo(library);

    assertThat(
            assertThrows(
                InvocationTargetException.class,
                () -> Layouts.play(true, "game.Main", library, game)))
        .hasCauseThat()
        .hasMessageThat()
        .contains("lib.Countdown have changed since Game was compiled");
  }

  @Test
  void baseOnWhichTheProcessorDidNotRunIsNamed() throws IOException {
    library("@Once void tick() {}").withoutProcessor().compileTo(library);

    assertThat(Errors.only(game().compile(), "Game.java", 1))
        .startsWith("[NotProcessed] lib.Countdown was compiled without");
  }

  @Test
  void baseWithoutTheAggregationLayoutPassesTheLimitOn() throws IOException {
    library("@Once void tick() {}").option("-Acolonnade.baseline=false").compileTo(library);

    assertThat(Errors.only(game().compile(), "Main.java", 3)).startsWith("[NoBaselineInLibrary]");
  }

  @Test
  void diagramsNameTheSubclasses() throws IOException {
    library(TICK).compileTo(library);

    Map<String, String> generated = game().generatedText();

    assertThat(generated.get("game/Game.mmd")).containsMatch("(?s)Slow.tick.*Fast.tick");
    assertThat(generated.get("game/Game.mmd")).doesNotContain("Countdown");
  }

  @ParameterizedTest
  @ValueSource(strings = {"class Base", "class Left"})
  void mainThreadOnEitherClassReachesThePlan(String marked) throws IOException {
    String source =
        """
        class All {
          static abstract class Base { @Once void draw() {} }
          static class Left extends Base {}
          static class Right { @Once @MainThread static void show() {} }
          @Ecs interface Game extends World { @Schedule({Left.class, Right.class}) void update(); }
        }
        """;

    assertThat(new Program().file("All", source).generatedText().get("All_Game_World.java"))
        .contains("/* Right.show */ 1, 0)");
    assertThat(
            new Program()
                .file("All", source.replace(marked, "@MainThread " + marked))
                .generatedText()
                .get("All_Game_World.java"))
        .contains("/* Right.show */ 1, 0, 0)");
  }

  private static Program library(String members) {
    return new Program()
        .file("lib.Hidden", "@Component record Hidden(int n) {}")
        .file(
            "lib.Countdown",
            """
            public abstract class Countdown {
              public static String log = "";
              protected Countdown() {}
              public static Object hidden() { return new Hidden(0); }
              protected abstract int rate();
              %s
            }
            """
                .formatted(members))
        .file(
            "lib.Slow",
            "public class Slow extends Countdown { protected int rate() { return 1; } }");
  }

  private Program game() {
    return new Program()
        .file(
            "game.Fast", "class Fast extends lib.Countdown { protected int rate() { return 3; } }")
        .file(
            "game.Game",
            "@Ecs interface Game extends World { @Schedule({lib.Slow.class, Fast.class}) void update(); }")
        .file(
            "game.Main",
            Layouts.main(
                "game.spawn(lib.Countdown.hidden()); game.update(); return lib.Countdown.log;"))
        .against(library);
  }
}
