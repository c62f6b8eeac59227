package dev.colonnade.processor;

import static com.google.common.truth.Truth.assertThat;
import static com.google.testing.compile.CompilationSubject.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import com.google.testing.compile.Compilation;
import java.io.IOException;
import java.lang.reflect.InvocationTargetException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Programs and libraries that are compiled without the aggregation layout. */
final class NoBaselineTest {
  private static final String OFF = "-Acolonnade.baseline=false";
  private static final String GAME =
      "@Ecs interface Game extends World { @Schedule(rules.Motion.class) void update(); }";
  private static final String OWN_OPTION =
      """
      [NoBaseline] AggregatedGame does not exist, because -Acolonnade.baseline=false leaves out the aggregation layout.
      Use ChunkedGame, or remove the option.\
      """;

  private static final String EVERYTHING =
      """
      public final class Main {
        record Vec2(float x, float y) {}
        @Component record Body(Vec2 at, Entity target, java.util.List<String> notes, int[] marks) {}
        @Component record Frozen() {}
        @Component static final class Name { String text = "fox"; }
        @Component enum Team { RED }
        @Component(sparse = true) record Burning(int left) {}
        @Component(oneFrame = true) record Hit(int damage) {}
        @Exclusive sealed interface Stance {}
        @Component record Running(int pace) implements Stance {}
        @Event record Step(int number) {}
        @Row record Named(Entity entity, Name name, BodyView body) {}
        @Row interface Mover { MutableBody body(); @Maybe Burning burning(); }

        static final class Motion {
          @ForEach @Without(Frozen.class)
          static void move(MutableBody body, Stance stance, Team team, Hit hit, EventWriter<Step> steps) {
            body.addAtX(hit.damage());
            steps.send(new Step(((Running) stance).pace()));
          }
          @ForEach static void burn(MutableBurning burning) { burning.addLeft(-1); }
          @ForEachChunk static void fall(Chunk chunk, BodyColumns bodies) { bodies.atY()[0]--; }
          @Once static void report(Query<Named> named, Query<Mover> movers, Lookup<Body> bodies,
              EventReader<Step> steps, @Resource StringBuilder log) {
            movers.forEach(mover -> mover.body().addAtX(mover.burning().left()));
            for (Named each : named) log.append(each.name().text + bodies.get(each.entity()).at());
            for (Step step : steps) log.append(step);
          }
          @OnAdd(Body.class) static void added(BodyView body, @Resource StringBuilder log) { log.append(body.notes()); }
        }

        @Ecs interface Game extends World { @Schedule(Motion.class) void update(); }

        public static Object play(boolean chunked) {
          StringBuilder log = new StringBuilder();
          Body body = new Body(new Vec2(1, 2), Entity.NONE, java.util.List.of("new"), new int[] {7});
          try (Game game = ChunkedGame.builder().resource(log).build()) {
            game.spawn(body, new Name(), Team.RED, new Burning(11), new Hit(100), new Running(3));
            game.update();
          }
          MutableBody detached = MutableBody.of(body);
          detached.addAtX(4);
          return log + " " + detached.get().at() + detached.target() + detached.notes() + detached.marks()[0];
        }
      }
      """;

  @TempDir Path data;
  @TempDir Path rules;
  @TempDir Path world;

  @Test
  void chunkedWorldRunsWithEveryKindOfDeclaration() throws Exception {
    new Program().option(OFF).file("game.Main", EVERYTHING).compileTo(world);

    assertThat(Layouts.play(true, "game.Main", world))
        .isEqualTo(
            "[new]foxVec2[x=111.0, y=1.0]Step[number=3] Vec2[x=5.0, y=2.0]Entity.NONE[new]7");
  }

  @Test
  void nothingOfTheAggregationLayoutIsWritten() throws IOException {
    Map<String, String> files =
        new Program().option(OFF).file("game.Main", EVERYTHING).generatedText();

    assertThat(String.join("\n", files.values())).doesNotContainMatch("Part|GameObject|Aggregated");
  }

  @Test
  void trueIsTheDefault() throws IOException {
    assertThat(game().option("-Acolonnade.baseline=true").generatedText())
        .isEqualTo(game().generatedText());
  }

  @ParameterizedTest
  @ValueSource(strings = {"=no", "=FALSE", "=", ""})
  void anyOtherValueIsOneError(String ending) {
    Compilation compilation = game().option("-Acolonnade.baseline" + ending).compile();

    assertThat(compilation).hadErrorCount(1);
    assertThat(compilation.errors().get(0).getMessage(Locale.ROOT))
        .startsWith(
            "[BadOption] The option -Acolonnade.baseline is \"" + ending.replace("=", "") + "\".");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "class Main {\n Game game = AggregatedGame.create(); }",
        "class Main {\n void play(AggregatedGame game) {} }",
        "class Main {\n java.util.function.Supplier<Game> games = game.AggregatedGame::create; }",
        "\nimport static game.AggregatedGame.create; class Main { Game game = create(); }",
        "class Main {\n @Component record Home(AggregatedGame game) {} }"
      })
  void useOfTheMissingClassIsOneError(String main) {
    assertThat(Errors.only(game().option(OFF).file("game.Main", main).compile(), "Main.java", 2))
        .isEqualTo(OWN_OPTION);
  }

  @Test
  void namesakeIsNotAUse() {
    assertThat(
            game()
                .option(OFF)
                .file(
                    "other.AggregatedGame", "public class AggregatedGame { AggregatedGame next; }")
                .file(
                    "game.Main", "import other.AggregatedGame; class Main { AggregatedGame game; }")
                .compile())
        .succeededWithoutWarnings();
  }

  @Test
  void worldMayWaitForATypeThatNamesItsAggregatedClass() {
    assertThat(game().file("game.Home", "@Component record Home(AggregatedGame game) {}").compile())
        .succeededWithoutWarnings();
  }

  @Test
  void whatNeedsAChunkedOnlyLibraryRunsOnChunks() throws Exception {
    components().option(OFF).compileTo(data);
    systems().compileTo(rules);
    main("ChunkedGame.create()").compileTo(world);

    assertThat(Layouts.play(true, "game.Main", data, rules, world)).isEqualTo("Fuel[litres=4]");
    assertThat(Files.exists(world.resolve("game/AggregatedGame.class"))).isFalse();
  }

  @ParameterizedTest
  @ValueSource(strings = {"data.Fuel", "rules.Tank"})
  void useOfTheMissingClassNamesTheLibrarysType(String culprit) throws IOException {
    (culprit.startsWith("data") ? components().option(OFF) : components()).compileTo(data);
    (culprit.startsWith("rules") ? systems().option(OFF) : systems()).compileTo(rules);

    assertThat(Errors.only(main("AggregatedGame.create()").compile(), "Main.java", 2))
        .isEqualTo(
            """
            [NoBaselineInLibrary] AggregatedGame does not exist, because the world needs %1$s, which has no code for the aggregation layout.
            Use ChunkedGame, or recompile %1$s and the libraries that it uses without -Acolonnade.baseline=false.\
            """
                .formatted(culprit));
  }

  @ParameterizedTest
  @ValueSource(strings = {"data.Fuel", "rules.Tank"})
  void aggregatedWorldRefusesALibraryThatLostItsCode(String culprit, @TempDir Path replaced)
      throws Exception {
    components().compileTo(data);
    systems().compileTo(rules);
    main("chunked ? ChunkedGame.create() : AggregatedGame.create()").compileTo(world);
    boolean isData = culprit.startsWith("data");
    (isData ? components() : systems()).option(OFF).compileTo(replaced);
    Path[] path = {isData ? replaced : data, isData ? rules : replaced, world};

    assertThat(Layouts.play(true, "game.Main", path)).isEqualTo("Fuel[litres=4]");
    assertThat(
            assertThrows(
                InvocationTargetException.class, () -> Layouts.play(false, "game.Main", path)))
        .hasCauseThat()
        .hasMessageThat()
        .startsWith("Cannot build AggregatedGame: " + culprit + " has no code");
  }

  private static Program game() {
    return new Program()
        .file("game.Game", GAME)
        .file("rules.Motion", "public class Motion { @Once static void idle() {} }");
  }

  private static Program components() {
    return new Program().file("data.Fuel", "@Component public record Fuel(int litres) {}");
  }

  private Program systems() {
    return new Program()
        .file("rules.Tank", "@Row public interface Tank { data.MutableFuel fuel(); }")
        .file(
            "rules.Motion",
            """
            public class Motion {
              @ForEach static void burn(data.MutableFuel fuel) { fuel.addLitres(-1); }
              @Once static void leak(Query<Tank> tanks) { tanks.forEach(tank -> tank.fuel().addLitres(-5)); }
            }
            """)
        .against(data);
  }

  private Program main(String create) {
    return new Program()
        .file("game.Game", GAME)
        .file(
            "game.Main",
            """
            public class Main { public static Object play(boolean chunked) {
              try (Game game = %s) {
                Entity car = game.spawn(new data.Fuel(10));
                game.update();
                return game.get(car, data.Fuel.class);
              }
            } }
            """
                .formatted(create))
        .against(data, rules);
  }
}
