package dev.colonnade.processor;

import static com.google.common.truth.Truth.assertThat;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.nio.file.Path;
import java.util.Set;
import javax.annotation.processing.AbstractProcessor;
import javax.annotation.processing.RoundEnvironment;
import javax.lang.model.SourceVersion;
import javax.lang.model.element.TypeElement;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Mistakes that lie between files, jars or processors. */
final class BuildErrorsTest {
  @TempDir Path library;

  @Test
  void absentRuntimeIsNamed() {
    // In this package, so that the import of dev.colonnade.* finds something.
    Program program =
        new Program()
            .file("dev.colonnade.Fuel", "@Component record Fuel(float litres) {}")
            .withoutRuntime();
    assertThat(Errors.only(program.compile(), "Fuel.java", 1))
        .isEqualTo(
            """
            [RuntimeMissing] The code for Fuel needs the Colonnade runtime, which this compilation cannot see.
            Add colonnade-runtime as a dependency, and in a module add 'requires dev.colonnade;'.\
            """);
  }

  @Test
  void runtimeOfAnotherVersionIsNamedOnce() {
    Program program =
        game("@ForEach static void burn(MutableFuel fuel) {}")
            .file("game.Fuel", "@Component record Fuel(float litres) {}")
            .file(
                "dev.colonnade.spi.Version",
                "public class Version { public static final int CURRENT = 99; }");
    assertThat(Errors.only(program.compile(), "Fuel.java", 1))
        .isEqualTo(
            """
            [RuntimeMismatch] This processor writes code for version 2 of the Colonnade runtime's interface, but the runtime has version 99.
            Use the same release of colonnade-processor and colonnade-runtime.\
            """);
  }

  @Test
  void componentFromALibraryWithoutTheProcessorIsNamed() throws IOException {
    new Program()
        .file("lib.Fuel", "@Component public record Fuel(float litres) {}")
        .withoutProcessor()
        .compileTo(library);
    Program program = game("@ForEach static void burn(\nlib.Fuel fuel) {}").against(library);
    assertThat(Errors.only(program.compile(), "Motion.java", 2))
        .isEqualTo(
            """
            [NotProcessed] lib.Fuel was compiled without the Colonnade processor: Fuel_Component is missing.
            Put colonnade-processor on the processor path of the module that declares it, and rebuild that module.\
            """);
  }

  @Test
  void systemsFromALibraryWithoutTheProcessorAreNamedOnce() throws IOException {
    new Program()
        .file("lib.Fuel", "@Component public record Fuel(float litres) {}")
        .file("lib.Engine", "public class Engine { @ForEach static void burn(Fuel fuel) {} }")
        .withoutProcessor()
        .compileTo(library);
    Program program =
        game("@Once static void log() {}")
            .file(
                "game.Race",
                "@Ecs interface Race extends World {\n@Schedule(lib.Engine.class) void run(); }")
            .against(library);
    assertThat(Errors.only(program.compile(), "Race.java", 2))
        .startsWith(
            "[NotProcessed] lib.Engine was compiled without the Colonnade processor: Engine_Systems"
                + " is missing.");
  }

  @Test
  void oneSavedNameInTwoPackagesIsReportedOnTheWorld() {
    Program program =
        game("@ForEach static void burn(a.Fuel first, b.Fuel second) {}")
            .file("a.Fuel", "@Component public record Fuel(float litres) {}")
            .file("b.Fuel", "@Component public record Fuel(float tons) {}");
    assertThat(Errors.only(program.compile(), "Game.java", 1))
        .isEqualTo(
            """
            [SavedNameClash] a.Fuel and b.Fuel are both saved as "Fuel" in this world.
            Rename one of them. A component can also take @Component(name = "...").\
            """);
  }

  @Test
  void usersTypeWithTheNameOfAViewIsReportedOnTheComponent() {
    Program program =
        game("@ForEach static void burn(Fuel fuel) {}")
            .file("game.Fuel", "@Component record Fuel(float litres) {}")
            .file("game.FuelView", "final class FuelView {}");
    assertThat(Errors.only(program.compile(), "Fuel.java", 1))
        .startsWith(
            "[GeneratedNameClash] Fuel needs the generated type FuelView, but that name is taken by"
                + " a type in this compilation.");
  }

  @Test
  void unknownParameterTypeIsLeftToTheCompiler() {
    assertThat(
            Errors.only(
                game("@ForEach static void burn(\nFuell fuel) {}").compile(), "Motion.java", 2))
        .startsWith("cannot find symbol\nsymbol:   class Fuell");
  }

  @Test
  void unknownFieldTypeDoesNotTakeTheViewsWithIt() {
    Program program =
        game("@ForEach static void burn(MutableFuel fuel) { fuel.addLitres(-1); }")
            .file("game.Fuel", "@Component record Fuel(float litres, Grade grade) {}");
    assertThat(Errors.only(program.compile(), "Fuel.java", 1))
        .startsWith("cannot find symbol\nsymbol:   class Grade");
  }

  @Test
  void unknownClassInAFilterIsLeftToTheCompiler() {
    assertThat(
            Errors.only(
                game("@ForEach @With(Frozn.class) static void burn() {}").compile(),
                "Motion.java",
                1))
        .startsWith("cannot find symbol\nsymbol:   class Frozn");
  }

  @Test
  void typeFromAnotherProcessorIsWaitedFor() throws IOException {
    Program program =
        game("@ForEach static void burn(MutableFuel fuel) { fuel.gradeOctane(95); }")
            .file("game.Fuel", "@Component record Fuel(Grade grade) {}")
            .alongside(new Generator("Grade", "record Grade(int octane) {}", 1));
    assertThat(program.generatedText().get("game/Game_World.java")).contains("Fuel_Component.TYPE");
  }

  @Test
  void systemWaitsForATypeThatItselfWaitedForTheViews() throws IOException {
    Program program =
        game("@Once static void burn(@Resource Grade grade) {}")
            .alongside(new Generator("Grade", "record Grade(int octane) {}", 2));
    assertThat(program.generatedText().get("game/Game_World.java"))
        .contains("Motion_Systems.describe()");
  }

  @Test
  void fieldTypeThatComesAfterTheStubsIsAnError() {
    Program program =
        game("@ForEach static void burn(MutableFuel fuel) {}")
            .file("game.Fuel", "@Component record Fuel(Grade grade) {}")
            .alongside(new Generator("Grade", "record Grade(int octane) {}", 3));
    assertThat(Errors.only(program.compile(), "Fuel.java", 1))
        .isEqualTo(
            """
            [LateType] Fuel uses a type that another processor generated too late for Colonnade to read.
            Generate that type in an earlier module or build step.\
            """);
  }

  @Test
  void errorThatEndsProcessingEarlyGetsNoCompany() {
    Program program =
        game("@Once static void log() {}").alongside(new Generator("Broken", "class Broken {", 1));
    assertThat(Errors.only(program.compile(), "Broken.java", 1)).contains("reached end of file");
  }

  @Test
  void fileThatTheCompilerRefusesIsNamed() {
    Program program =
        game("@Once static void log() {}")
            .file("game.Frozen", "@Component record Frozen() {}")
            .option("-Xlint:-processing")
            .alongside(new Generator("Frozen_Component", "final class Frozen_Component {}", 1));
    assertThat(Errors.only(program.compile(), "Frozen.java", 1))
        .matches(
            "\\[CannotWrite] Could not write game.Frozen_Component: .*FilerException.*\n"
                + "Check that the folder for generated sources .*");
  }

  private static Program game(String systems) {
    return new Program()
        .file("game.Motion", "final class Motion { " + systems + " }")
        .file(
            "game.Game",
            "@Ecs interface Game extends World { @Schedule(Motion.class) void update(); }")
        .file(
            "game.Main",
            "final class Main { Game game = ChunkedGame.create(); AggregatedGame other; }");
  }

  /** Another processor, which writes one type in one round, counted from 1. */
  static final class Generator extends AbstractProcessor {
    private final String name;
    private final String text;
    private final int round;
    private int rounds;

    Generator(String name, String text, int round) {
      this.name = name;
      this.text = text;
      this.round = round;
    }

    @Override
    public Set<String> getSupportedAnnotationTypes() {
      return Set.of("*");
    }

    @Override
    public SourceVersion getSupportedSourceVersion() {
      return SourceVersion.latestSupported();
    }

    @Override
    public boolean process(Set<? extends TypeElement> annotations, RoundEnvironment environment) {
      if (++rounds == round) {
        try (Writer out = processingEnv.getFiler().createSourceFile("game." + name).openWriter()) {
          out.write("package game; " + text);
        } catch (IOException e) {
          throw new UncheckedIOException(e);
        }
      }
      return false;
    }
  }
}
