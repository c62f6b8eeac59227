package dev.colonnade.processor;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.io.IOException;
import java.io.StringWriter;
import java.lang.reflect.InvocationTargetException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import javax.tools.JavaCompiler;
import javax.tools.StandardJavaFileManager;
import javax.tools.StandardLocation;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Programs whose parts are compiled apart, and so are read from class files. */
final class LibrariesTest {
  private static final String MOVE =
      """
      @ForEach static void move(MutableBody body, @Maybe Fuel fuel, Hidden hidden) {}
      @ForEach @SortedBy(component = Body.class, field = "pos.x") @SortedBy(component = Body.class, field = "home.x")
      static void zoom(MutableBody body) { body.addPosX(10); }
      """;
  private static final String COUNT =
      """
      @Once void count(Query<Tank> tanks, Score score) {
        for (Tank tank : tanks) score.points += (int) tank.body().posX() + (tank.fuel() == null ? 100 : tank.fuel().litres);
      }
      """;

  @TempDir Path components;
  @TempDir Path systems;
  @TempDir Path world;

  @Test
  void componentsSystemsAndWorldMayEachHaveTheirOwnJar() throws Exception {
    compileAll();
    Layouts.assertBothGive("111", "game.Main", components, systems, world);
  }

  @Test
  void worldThatWasPlannedForAnotherOrderRefusesToStart() throws Exception {
    compileAll();
    compileSystems(COUNT + MOVE);
    InvocationTargetException thrown =
        assertThrows(
            InvocationTargetException.class,
            () -> Layouts.assertBothGive("101", "game.Main", components, systems, world));
    assertThat(thrown)
        .hasCauseThat()
        .hasMessageThat()
        .contains("rules.Motion have changed since Game was compiled");
  }

  @Test
  void editThatKeepsOrderAndAccessNeedsNoNewWorld() throws Exception {
    compileAll();
    compileSystems(MOVE.replace("10", "20") + COUNT);
    Layouts.assertBothGive("121", "game.Main", components, systems, world);
  }

  @Test
  void recordedOrderWinsOverTheOrderInAClassFile(@TempDir Path reordered) throws Exception {
    compileComponents();
    compileSystems(COUNT + MOVE);
    Path motion = Path.of("rules", "Motion.class");
    Files.copy(systems.resolve(motion), reordered.resolve("Motion.class"));
    compileSystems(MOVE + COUNT);
    Files.write(systems.resolve(motion), Files.readAllBytes(reordered.resolve("Motion.class")));
    compileWorld();
    Layouts.assertBothGive("111", "game.Main", components, systems, world);
  }

  @Test
  void namedModuleCompilesWithoutAWarning(@TempDir Path sources) throws IOException {
    Path descriptor =
        Files.writeString(
            sources.resolve("module-info.java"),
            "module game { requires dev.colonnade; exports game; }");
    Path program =
        Files.writeString(
            sources.resolve("All.java"),
            """
            package game;
            import dev.colonnade.*;
            import dev.colonnade.annotations.*;
            @SuppressWarnings({"exports", "deprecation"})
            public interface All {
              @Deprecated @Component record Fuel(int litres, Entity station) {}
              @Row record Tank(FuelView fuel) {}
              @Event record Empty(Entity tank) {}
              interface Motion { @ForEach static void burn(MutableFuel fuel, Query<Tank> tanks) {} }
              @Ecs interface Game extends World { @Schedule(Motion.class) void update(); }
            }
            """);
    JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
    StringWriter output = new StringWriter();
    try (StandardJavaFileManager files = compiler.getStandardFileManager(null, null, null)) {
      files.setLocationFromPaths(StandardLocation.MODULE_PATH, Program.LIBRARIES);
      JavaCompiler.CompilationTask task =
          compiler.getTask(
              output,
              files,
              null,
              List.of("-Xlint:all", "-d", world.toString()),
              null,
              files.getJavaFileObjects(descriptor, program));
      task.setProcessors(List.of(new ColonnadeProcessor()));
      task.call();
    }
    assertThat(output.toString()).isEmpty();
    assertThat(Files.exists(world.resolve("game/ChunkedGame.class"))).isTrue();
  }

  @Test
  void memberThatDiffersFromALibrarysFamilyIsOneError() throws IOException {
    stances().compileTo(components);

    assertThat(
            Errors.only(
                new Program()
                    .file(
                        "game.Slipping",
                        "\n@Component(sparse = true) record Slipping() implements data.Stance {}")
                    .file(
                        "game.Game",
                        "@Ecs(include = data.Standing.class) interface Game extends World {}")
                    .against(components)
                    .compile(),
                "Slipping.java",
                2))
        .startsWith("[MixedFamily] In the family Stance, Slipping is sparse and Standing is not.");
  }

  @Test
  void familyThatTwoLibrariesMixIsOneErrorOnTheWorld() throws IOException {
    stances().compileTo(components);
    new Program()
        .file(
            "rules.Slipping",
            "@Component(sparse = true) public record Slipping() implements data.Stance {}")
        .against(components)
        .compileTo(systems);

    assertThat(
            Errors.only(
                new Program()
                    .file(
                        "game.Game",
                        "\n@Ecs(include = {data.Standing.class, rules.Slipping.class}) interface Game extends World {}")
                    .against(components, systems)
                    .compile(),
                "Game.java",
                2))
        .startsWith("[MixedFamily] In the family Stance, Slipping is sparse and Standing is not.");
  }

  @Test
  void librarysChunkSystemOnAFamilyThatTurnsOutSparseIsOneErrorOnTheWorld() throws IOException {
    new Program()
        .file("data.Stance", "@Exclusive public interface Stance {}")
        .file(
            "data.Motion",
            "public class Motion { @ForEachChunk @With(Stance.class) static void fall(Chunk chunk) {} }")
        .compileTo(components);

    assertThat(
            Errors.only(
                new Program()
                    .file(
                        "game.Slipping",
                        "@Component(sparse = true) record Slipping() implements data.Stance {}")
                    .file(
                        "game.Game",
                        "\n@Ecs interface Game extends World { @Schedule(data.Motion.class) void update(); }")
                    .against(components)
                    .compile(),
                "Game.java",
                2))
        .startsWith("[SparseInChunkSystem] fall works on whole chunks, but names Stance");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "@ForEach static void run(Entity entity, @Maybe data.HeatView heat) {}",
        "@ForEachChunk static void run(Chunk chunk, data.HeatColumns heat) {}",
        "@ForEachChunk @Without(data.Heat.class) static void run(Chunk chunk) {}"
      })
  void systemFromBeforeItsComponentBecameSparseIsRefused(String system) throws Exception {
    new Program()
        .file("data.Heat", "@Component public record Heat(int n) {}")
        .compileTo(components);
    new Program()
        .file("game.Motion", "class Motion { " + system + " }")
        .file(
            "game.Game",
            "@Ecs interface Game extends World { @Schedule(Motion.class) void update(); }")
        .file("game.Main", Layouts.main("game.update(); return 0;"))
        .against(components)
        .compileTo(world);
    new Program()
        .file("data.Heat", "@Component(sparse = true) public record Heat(int n) {}")
        .compileTo(components);

    assertThat(
            assertThrows(
                InvocationTargetException.class,
                () -> Layouts.play(true, "game.Main", components, world)))
        .hasCauseThat()
        .hasMessageThat()
        .isEqualTo(
            "Heat is sparse, but was not when Motion.run was compiled. Recompile that system.");
  }

  @Test
  void systemThatRequiresAComponentSurvivesItsBecomingSparse() throws Exception {
    new Program()
        .file("data.Heat", "@Component public record Heat(int n) {}")
        .compileTo(components);
    new Program()
        .file(
            "game.Motion",
            "class Motion { static int sum; @ForEach static void run(data.Heat heat) { sum += 1 + heat.n(); } }")
        .file(
            "game.Game",
            "@Ecs interface Game extends World { @Schedule(Motion.class) void update(); }")
        .file(
            "game.Main",
            Layouts.main(
                "game.spawn(); game.spawn(new data.Heat(10)); game.spawn(); Motion.sum = 0; game.update(); return Motion.sum;"))
        .against(components)
        .compileTo(world);
    new Program()
        .file("data.Heat", "@Component(sparse = true) public record Heat(int n) {}")
        .compileTo(components);

    Layouts.assertBothGive("11", "game.Main", components, world);
  }

  private static Program stances() {
    return new Program()
        .file("data.Stance", "@Exclusive public interface Stance {}")
        .file("data.Standing", "@Component public record Standing() implements Stance {}");
  }

  private void compileAll() throws IOException {
    compileComponents();
    compileSystems(MOVE + COUNT);
    compileWorld();
  }

  private void compileComponents() throws IOException {
    new Program()
        .file("data.Vec2", "public record Vec2(float x, float y) {}")
        .file("data.Body", "@Component public record Body(Vec2 pos, @ByReference Vec2 home) {}")
        .file("data.Fuel", "@Component public final class Fuel { public int litres; }")
        .file("data.Score", "@Resource public final class Score { public int points; }")
        .file(
            "data.Tank",
            "@Row public record Tank(BodyView body, @Maybe @Read @Variant(\"spare\") Fuel fuel) {}")
        .compileTo(components);
  }

  private void compileSystems(String members) throws IOException {
    new Program()
        .file("rules.Hidden", "@Component record Hidden(int n) {}")
        .file("rules.Motion", "import data.*; public final class Motion { " + members + " }")
        .against(components)
        .compileTo(systems);
  }

  private void compileWorld() throws IOException {
    new Program()
        .file(
            "game.Game",
            "@Ecs interface Game extends World { @Schedule(rules.Motion.class) void update(); }")
        .file(
            "game.Main",
            Layouts.main(
                """
                game.spawn(new data.Body(new data.Vec2(1, 0), null), new data.Fuel());
                game.update();
                return game.resource(data.Score.class).points;
                """))
        .against(components, systems)
        .compileTo(world);
  }
}
