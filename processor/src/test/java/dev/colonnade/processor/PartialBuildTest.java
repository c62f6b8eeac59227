package dev.colonnade.processor;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;
import static java.util.stream.Collectors.joining;

import java.io.File;
import java.io.IOException;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import javax.annotation.processing.Processor;
import javax.tools.JavaCompiler;
import javax.tools.StandardJavaFileManager;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Only the changed file is compiled, against the classes of the last build, as an IDE does it. */
final class PartialBuildTest {
  private static final String MOTION =
      "public class Motion extends Base { @ForEach static void move(%s) {} }";

  @TempDir Path folder;
  private final Map<String, Path> sources = new TreeMap<>();

  @BeforeEach
  void build() throws IOException {
    write("data.Vec", "public record Vec(int x, int y) {}");
    write("data.Fuel", "@Component public record Fuel(Vec at) {}");
    write("data.Spare", "@Component public record Spare() {}");
    write("data.Tank", "@Row public record Tank(Fuel fuel) {}");
    write("other.Wind", "@Component public record Wind() {}");
    write("base.Base", "public class Base {}");
    write("rules.Motion", "import base.Base; " + MOTION.formatted("data.Fuel fuel"));
    write(
        "rules.Audit", "public class Audit { @Once static void count(Query<data.Tank> tanks) {} }");
    write(
        "game.Game",
        "@Ecs interface Game extends World { @Schedule({rules.Motion.class, rules.Audit.class}) void update(); }");
    write(
        "game.Main",
        Layouts.main(
            "game.update(); return game.components().stream().map(key -> key.name()).sorted().toList();"));
    assertThat(compile("ide", List.copyOf(sources.values()))).isEmpty();
  }

  @Test
  void systemGainsAParameter() throws Exception {
    edit(
        "rules.Motion",
        "import base.Base; " + MOTION.formatted("data.MutableFuel fuel, other.Wind wind"));

    assertEqualsACleanBuild("[Disabled, Fuel, Spare, Wind]");
  }

  @Test
  void worldAloneKeepsAComponentThatNoSystemNames() throws Exception {
    assertThat(compile("ide", List.of(sources.get("game.Game")))).isEmpty();

    assertEqualsACleanBuild("[Disabled, Fuel, Spare]");
  }

  @Test
  void newComponentJoinsTheWorldAndALaterEditIsStillFollowed() throws Exception {
    edit("data.Horn", "@Component public record Horn() {}");
    edit("data.Tank", "@Row public record Tank(MutableFuel fuel) {}");

    assertEqualsACleanBuild("[Disabled, Fuel, Horn, Spare]");
  }

  @Test
  void componentBecomesSparseAndMutable() throws Exception {
    edit("data.Fuel", "@Component(sparse = true) public record Fuel(Vec at, int[] cans) {}");

    assertEqualsACleanBuild("[Disabled, Fuel, Spare]");
  }

  @Test
  void superclassGainsItsFirstSystem() throws Exception {
    edit("base.Base", "public class Base { @ForEach void blow(other.Wind wind) {} }");

    assertEqualsACleanBuild("[Disabled, Fuel, Spare, Wind]");
  }

  @Test
  void deletedWorldIsNotBroughtBack() throws IOException {
    Files.delete(folder.resolve("ide/classes/game/Game.class"));
    Files.delete(folder.resolve("ide/generated/game/Game_World.java"));

    edit("rules.Motion", "import base.Base; " + MOTION.formatted("other.Wind wind"));

    assertThat(generated("ide")).doesNotContainKey(Path.of("game", "Game_World.java"));
    assertThat(generated("ide").get(Path.of(BuildIndex.FILE))).doesNotContain("Game");
  }

  @Test
  void mistakeThatOnlyTheWorldShowsIsReported() throws IOException {
    Path file = write("data.Twin", "@Component(name = \"Fuel\") public record Twin() {}");

    assertThat(compile("ide", List.of(file))).contains("[SavedNameClash]");
  }

  @Test
  void damagedIndexIsReplaced() throws Exception {
    Files.writeString(folder.resolve("ide/generated").resolve(BuildIndex.FILE), "ROW data\n");

    assertThat(compile("ide", List.copyOf(sources.values()))).isEmpty();

    assertEqualsACleanBuild("[Disabled, Fuel, Spare]");
  }

  @Test
  void systemThatAnotherProcessorWritesAgainIsReadOnce() throws IOException {
    List<Path> fuel = List.of(sources.get("data.Fuel"));
    String system =
        "class Leak { @dev.colonnade.annotations.ForEach static void drip(data.Fuel fuel) {} }";
    compile("ide", fuel, new BuildErrorsTest.Generator("Leak", system, 1));

    String output =
        compile(
            "ide", fuel, new BuildErrorsTest.Generator("Leak", system.replace("drip", "pour"), 1));

    assertThat(output).doesNotContain("error");
    assertThat(generated("ide").get(Path.of("game", "Leak_Systems.java"))).contains("pour");
  }

  private void assertEqualsACleanBuild(String components) throws Exception {
    assertThat(compile("clean", List.copyOf(sources.values()))).isEmpty();
    assertThat(generated("ide")).containsExactlyEntriesIn(generated("clean"));
    Layouts.assertBothGive(components, "game.Main", folder.resolve("ide/classes"));
  }

  private void edit(String type, String text) throws IOException {
    assertWithMessage("compiling %s", type)
        .that(compile("ide", List.of(write(type, text))))
        .isEmpty();
  }

  private Path write(String type, String text) throws IOException {
    Path file = folder.resolve("src/" + type.replace('.', '/') + ".java");
    Files.createDirectories(file.getParent());
    sources.put(type, file);
    return Files.writeString(
        file,
        "package %s; import dev.colonnade.*; import dev.colonnade.annotations.*; %s"
            .formatted(type.substring(0, type.indexOf('.')), text));
  }

  /** Gives what the compiler printed. */
  private String compile(String build, List<Path> files, Processor... others) throws IOException {
    Path classes = Files.createDirectories(folder.resolve(build + "/classes"));
    Path generated = Files.createDirectories(folder.resolve(build + "/generated"));
    String classPath =
        Stream.concat(Stream.of(classes), Program.LIBRARIES.stream())
            .map(Path::toString)
            .collect(joining(File.pathSeparator));
    JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
    StringWriter output = new StringWriter();
    try (StandardJavaFileManager manager = compiler.getStandardFileManager(null, null, null)) {
      JavaCompiler.CompilationTask task =
          compiler.getTask(
              output,
              manager,
              null,
              List.of(
                  "-Xlint:all,-processing",
                  "-d",
                  classes.toString(),
                  "-s",
                  generated.toString(),
                  "-cp",
                  classPath),
              null,
              manager.getJavaFileObjectsFromPaths(files));
      task.setProcessors(
          Stream.concat(Stream.of(others), Stream.of(new ColonnadeProcessor())).toList());
      task.call();
    }
    return output.toString();
  }

  private Map<Path, String> generated(String build) throws IOException {
    Path root = folder.resolve(build + "/generated");
    Map<Path, String> texts = new TreeMap<>();
    try (Stream<Path> walk = Files.walk(root)) {
      for (Path file : walk.filter(Files::isRegularFile).toList()) {
        texts.put(root.relativize(file), Files.readString(file));
      }
    }
    return texts;
  }
}
