package dev.colonnade.processor;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.io.IOException;
import java.lang.reflect.InvocationTargetException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** A library's records change, and the game that uses them is not compiled again. */
final class LibraryRecordsTest {
  private static final String COMPONENT = "@Component record Body(lib.Lib.Hp hp) {}";
  private static final String OTHERS =
      "public record Vec(float x, float y) {} public enum Team { RED, BLUE }";

  @TempDir Path library;
  @TempDir Path game;

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          int a, int b                         | int b, int a                         |
          boolean a, boolean b, boolean c      | boolean c, boolean b, boolean a      |
          String a, Entity e, String b         | String b, Entity e, String a         |
          Team a, Team b                       | Team b, Team a                       |
          Vec a, Vec b                         | Vec b, Vec a                         |
          int[] a, int[] b                     | int[] b, int[] a                     |
          int a, int b                         | int b, int a                         | if (a >= b) throw new IllegalArgumentException();
          long a, long b                       | long b, long a                       | a = Math.min(a, b);
          java.util.List<Vec> c, char a, char b | java.util.List<Vec> c, char b, char a | c = java.util.List.copyOf(c);
          """)
  void swappedFieldsAreRefused(String before, String after, String constructor) throws Exception {
    String body = constructor == null ? "" : "public Hp { " + constructor + " }";
    compileLibrary("public record Hp(" + before + ") { " + body + " }" + OTHERS);
    compileGame(COMPONENT, "return 0;");
    Layouts.assertBothGive("0", "game.Main", library, game);

    compileLibrary("public record Hp(" + after + ") { " + body + " }" + OTHERS);

    assertRefused("Hp", "its fields are in another order");
  }

  @ParameterizedTest
  @ValueSource(strings = {"int a, int b, int c", "int a", "int a, int renamed", "int a, long b"})
  void otherFieldsAreRefused(String after) throws IOException {
    compileLibrary("public record Hp(int a, int b) {}");
    compileGame(COMPONENT, "return 0;");

    compileLibrary("public record Hp(" + after + ") {}");

    assertRefused("Hp", "it has other fields");
  }

  @ParameterizedTest
  @ValueSource(strings = {"@Component", "@Event", "@Resource"})
  void swapAtAnyDepthIsRefusedInEachKindOfData(String kind) throws IOException {
    compileLibrary("public record Hp(Vec at) {} public record Vec(float x, float y) {}");
    compileGame("record Own(lib.Lib.Hp hp) {} " + kind + " record Body(Own own) {}", "return 0;");

    compileLibrary("public record Hp(Vec at) {} public record Vec(float y, float x) {}");

    assertRefused("Vec", "its fields are in another order");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "int low = Math.min(a, b); a = Math.max(a, b); b = low;",
        "a++;",
        "throw new AssertionError();"
      })
  void constructorThatSortsAdjustsOrRefusesIsNotTakenForAChange(String body) throws Exception {
    compileLibrary(
        "public record Hp(int a, int b) { public Hp { if (a < 100) { " + body + " } } }");
    compileGame(
        COMPONENT, "return game.get(game.spawn(new Body(new lib.Lib.Hp(200, 300))), Body.class);");

    Layouts.assertBothGive("Body[hp=Hp[a=200, b=300]]", "game.Main", library, game);
  }

  @Test
  void recordOfTheSameBuildIsNeverMadeUp() throws Exception {
    compileGame(
        "record Hp(int a, int b) { static int made; Hp { made++; } } @Component record Body(Hp hp) {}"
            + " final class Count { static int get() { return Hp.made; } }",
        "return Count.get();");

    Layouts.assertBothGive("0", "game.Main", game);
  }

  @Test
  void librarysOwnDataAndEnumsMayBeReordered() throws Exception {
    String data =
        """
        public enum Team { %3$s }
        @Component public record Hp(int %1$s, int %2$s) {}
        @Event public record Hit(int %1$s, int %2$s) {}
        @Resource public record Rule(int %1$s, int %2$s) { public Rule() { this(0, 0); } }
        @Row public record Pair(%4$s) {}
        public static Hp hp() { int a = 1, b = 2; return new Hp(%1$s, %2$s); }
        public static Hit hit() { int a = 3, b = 4; return new Hit(%1$s, %2$s); }
        public static Rule rule() { int a = 5, b = 6; return new Rule(%1$s, %2$s); }
        """;
    compileLibrary(data.formatted("a", "b", "RED, BLUE", "HpView hp, Entity self"));
    new Program()
        .file("game.Side", "@Component record Side(lib.Lib.Team team) {}")
        .file(
            "game.Report",
            """
            import lib.*;
            class Report {
              static String text = "";
              @ForEach static void report(Lib.Hp hp, Side side, Lib.Rule rule,
                  EventReader<Lib.Hit> hits, Query<Lib.Pair> pairs) {
                text += "" + hp.a() + hp.b() + side.team() + rule.a();
                for (Lib.Hit hit : hits) text += hit.a();
                for (Lib.Pair pair : pairs) text += "" + pair.hp().a() + pair.hp().b();
              }
            }
            """)
        .file(
            "game.Game",
            "@Ecs interface Game extends World { @Schedule(Report.class) void update(); }")
        .file(
            "game.Main",
            Layouts.main(
                """
                game.spawn(lib.Lib.hp(), new Side(lib.Lib.Team.RED));
                game.setResource(lib.Lib.rule());
                game.send(lib.Lib.hit());
                game.update();
                return Report.text;
                """))
        .against(library)
        .compileTo(game);

    compileLibrary(data.formatted("b", "a", "GREEN, BLUE, RED", "Entity self, HpView hp"));

    Layouts.assertBothGive("12RED5312", "game.Main", library, game);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"record Pair(MutableHp hp) {}", "@Changed(Hp.class) record Pair(HpView hp) {}"})
  void rowThatTouchesMoreThanThePlanAssumesIsRefused(String row) throws IOException {
    String component = "@Component public record Hp(int a) {} @Row public ";
    compileLibrary(component + "record Pair(HpView hp) {}");
    new Program()
        .file(
            "game.Report", "class Report { @Once static void count(Query<lib.Lib.Pair> pairs) {} }")
        .file(
            "game.Game",
            "@Ecs interface Game extends World { @Schedule(Report.class) void update(); }")
        .file("game.Main", Layouts.main("game.update(); return 0;"))
        .against(library)
        .compileTo(game);

    compileLibrary(component + row);

    assertThat(
            assertThrows(
                InvocationTargetException.class,
                () -> Layouts.play(true, "game.Main", library, game)))
        .hasCauseThat()
        .hasMessageThat()
        .startsWith("The row lib.Lib$Pair has changed since Game was compiled");
  }

  private void assertRefused(String record, String how) {
    for (boolean chunked : List.of(true, false)) {
      assertThat(
              assertThrows(
                  InvocationTargetException.class,
                  () -> Layouts.play(chunked, "game.Main", library, game)))
          .hasCauseThat()
          .hasMessageThat()
          .startsWith(
              "The record lib.Lib$%s has changed since game.Body was compiled: %s. Recompile game.Body"
                  .formatted(record, how));
    }
  }

  private void compileLibrary(String members) throws IOException {
    new Program().file("lib.Lib", "public final class Lib { " + members + " }").compileTo(library);
  }

  private void compileGame(String types, String statements) throws IOException {
    new Program()
        .option("-Xlint:-auxiliaryclass,-try")
        .file("game.Body", types)
        .file("game.Game", "@Ecs interface Game extends World {}")
        .file("game.Main", Layouts.main(statements))
        .against(library)
        .compileTo(game);
  }
}
