package dev.colonnade.integration;

import static com.google.common.truth.Truth.assertThat;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Gradle projects, each of which starts from one of the manual's build files. */
final class GradleTest {
  /** With its own home, Gradle has its own daemon, which alone is stopped at the end. */
  private static final Folder HOME = Folder.CHECKOUT.folder("integration/target/gradle-home");

  @BeforeAll
  static void configureTheDaemon() throws IOException {
    HOME.write(
        "gradle.properties",
        """
        org.gradle.daemon.idletimeout=120000
        org.gradle.jvmargs=-Xmx1g -XX:TieredStopAtLevel=1 -XX:+UseSerialGC
        """);
  }

  @AfterAll
  static void stopTheDaemon() throws IOException {
    HOME.run(gradle("--stop"));
  }

  @ParameterizedTest
  @CsvSource({
    "README, kotlin, .gradle.kts",
    "SETUP, kotlin, .gradle.kts",
    "SETUP, groovy, .gradle"
  })
  void pastedSnippetsRun(Page page, String language, String ending) throws IOException {
    Folder project =
        Quickstart.in("gradle-" + page + "-" + language)
            .write("build" + ending, page.block(language, "dependencies"));
    assertThat(project.run(gradle(page.arguments("gradle -q")))).isEqualTo(Quickstart.OUTPUT);
  }

  @Test
  void pastedKotlinSnippetsRun() throws IOException {
    Folder project =
        KotlinTest.quickstartIn("gradle-kotlin")
            .write("settings.gradle.kts", Page.KOTLIN.block("kotlin", "pluginManagement"))
            .write("build.gradle.kts", Page.KOTLIN.block("kotlin", "dependencies"));
    // Kotlin's own daemon would outlive the tests.
    Command run =
        gradle(
            Page.KOTLIN.arguments("gradle -q"), "-Pkotlin.compiler.execution.strategy=in-process");
    assertThat(project.run(run)).isEqualTo(KotlinTest.QUICKSTART_OUTPUT);
  }

  @Test
  void buildWithoutCleanEqualsACleanBuild() throws IOException {
    Folder project = Folder.fresh("gradle-edits").write("build.gradle", buildFile());
    List<String> log = new ArrayList<>();
    Edits.Build build =
        () -> {
          log.addAll(project.run(gradle("--info", "classes")));
          return project.run(Installation.get().java("Main", "build/classes/java/main"));
        };
    new Edits(
            project,
            "build/generated/sources/annotationProcessor/java/main",
            "build/classes/java/main",
            build)
        .editAddRenameAndDeleteComponents();
    // Gradle falls back on a full build, which would prove nothing, if it distrusts a processor.
    assertThat(log.stream().filter(line -> line.startsWith("Incremental compilation of")).toList())
        .hasSize(4);
  }

  @Test
  void worldFollowsWhenTheSystemsOfALibraryAreReordered() throws IOException {
    Folder project =
        Folder.fresh("gradle-library")
            .write("settings.gradle", "include 'lib'")
            .write("build.gradle", buildFile() + "dependencies { implementation project(':lib') }")
            .write("src/main/java/Main.java", Relay.PROGRAM)
            .write("lib/build.gradle", buildFile());
    Folder library = project.folder("lib/src/main/java");

    library.write(Relay.LIBRARY_FILE, Relay.library("swim", "cycle"));
    assertThat(project.run(gradle("-q", ":run"))).containsExactly("swim", "cycle").inOrder();
    library.write(Relay.LIBRARY_FILE, Relay.library("cycle", "swim"));
    assertThat(project.run(gradle("-q", ":run"))).containsExactly("cycle", "swim").inOrder();
  }

  @Test
  void libraryWithoutTheAggregationLayoutRunsOnChunksAndExplainsTheRest() throws IOException {
    Folder project =
        Folder.fresh("gradle-no-baseline")
            .write("settings.gradle", "include 'lib'")
            .write("build.gradle", buildFile() + "dependencies { implementation project(':lib') }")
            .write("src/main/java/Main.java", Relay.PROGRAM)
            .write(
                "lib/build.gradle", buildFile() + Page.SETUP.block("groovy", "colonnade.baseline"))
            .write("lib/src/main/java/" + Relay.LIBRARY_FILE, Relay.library("swim", "cycle"));
    assertThat(project.run(gradle("-q", ":run"))).containsExactly("swim", "cycle").inOrder();

    // The build is incremental, and the edited file has no annotation of its own.
    project.write(
        "src/main/java/Rival.java", "class Rival { Object race = AggregatedRace.create(); }");

    assertThat(project.fail(gradle(":classes")))
        .contains("AggregatedRace does not exist, because the world needs lib.Legs");
  }

  @Test
  void swappedFieldsOfALibrarysRecordAreRefusedUntilTheGameIsRecompiled() throws IOException {
    String record = "lib/src/main/java/lib/Hp.java";
    Folder project =
        Folder.fresh("gradle-record")
            .write("settings.gradle", "include 'lib'")
            .write(
                "build.gradle", buildFile() + "dependencies { implementation project(':lib') }\n")
            .write("lib/build.gradle", "plugins { id 'java-library' }")
            .write(
                record,
                """
                package lib;
                public record Hp(int current, int max) {
                  public static Hp wounded() { int current = 3, max = 10; return new Hp(current, max); }
                }
                """)
            .write(
                "src/main/java/Main.java",
                """
                import dev.colonnade.annotations.*;
                public class Main {
                  @Component record Body(lib.Hp hp) {}
                  @Ecs interface Game extends dev.colonnade.World {}

                  public static void main(String[] arguments) {
                    try (Game game = ChunkedGame.create()) {
                      System.out.println(game.get(game.spawn(new Body(lib.Hp.wounded())), Body.class).hp().current());
                    }
                  }
                }
                """);
    assertThat(project.run(gradle("-q", ":run"))).containsExactly("3");

    project
        .edit(record, "int current, int max", "int max, int current")
        .edit(record, "(current, max)", "(max, current)");
    assertThat(project.fail(gradle("-q", ":run")))
        .contains("The record lib.Hp has changed since Main$Body was compiled");

    project.write(
        "build.gradle",
        project.read("build.gradle") + Page.SETUP.block("groovy", "ClasspathNormalizer"));
    assertThat(project.run(gradle("-q", ":run"))).containsExactly("3");

    project
        .edit(record, "int max, int current", "int current, int max")
        .edit(record, "(max, current)", "(current, max)");
    assertThat(project.run(gradle("-q", ":run"))).containsExactly("3");
  }

  private static String buildFile() throws IOException {
    return Page.SETUP.block("groovy", "dependencies");
  }

  private static Command gradle(Object... arguments) throws IOException {
    return Command.of("gradle", Installation.get().localRepository(), "--warning-mode=fail")
        .with(arguments)
        .setting("GRADLE_USER_HOME", HOME.path());
  }
}
