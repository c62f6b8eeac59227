package dev.colonnade.integration;

import static com.google.common.truth.Truth.assertThat;
import static dev.colonnade.integration.WebProject.Target.JAVASCRIPT;
import static dev.colonnade.integration.WebProject.Target.WEBASSEMBLY_GC;

import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Some of TeaVM's faults show only at run time, so each program is run on both targets. */
final class WebTest {
  private static final String CLASSES = "target/classes";

  @Test
  void quickstartRuns() throws IOException {
    WebProject project = WebProject.in(Quickstart.in("web-quickstart"));
    project.build("Main");

    for (WebProject.Target target : WebProject.Target.values()) {
      // TeaVM prints the last digit of a float in its own way.
      assertThat(String.join("\n", project.run(target)))
          .matches("Position\\[x=0\\.01666666\\d*, y=0\\.03333333\\d*]");
    }
  }

  @Test
  void constructorOfALibrarysRecordMayUseItsArguments() throws IOException {
    Folder folder =
        Folder.fresh("web-library")
            .write(
                "library/Motto.java",
                """
                package library;

                public record Motto(java.util.Optional<String> text) {
                  public Motto { text = text.map(String::trim); }
                }
                """)
            .write(
                "src/main/java/Main.java",
                """
                import dev.colonnade.*;
                import dev.colonnade.annotations.*;

                public class Main {
                  @Component record Flag(library.Motto motto) {}
                  @Ecs(include = Flag.class) interface Game extends World {}

                  public static void main(String[] arguments) {
                    System.out.println(ChunkedGame.create().entityCount());
                  }
                }
                """);
    folder.run(Command.jdk("javac", "--release", "17", "-d", "classes", "library/Motto.java"));
    folder.run(Command.jdk("jar", "-cf", "library.jar", "-C", "classes", "."));
    WebProject project =
        WebProject.in(folder)
            .dependingOn(
                """
                <dependency>
                  <groupId>com.example</groupId><artifactId>library</artifactId><version>1</version>
                  <scope>system</scope><systemPath>${basedir}/library.jar</systemPath>
                </dependency>
                """);
    project.build("Main");

    assertThat(project.run(WEBASSEMBLY_GC)).containsExactly("0");
  }

  @Test
  void allButJsonRunsWithoutJacksonOrShims() throws Exception {
    WebProject project = portableProject("web-survey");
    project.build(PortableProgram.SURVEY.mainClass);

    assertBothTargetsEqualTheJvm(project, PortableProgram.SURVEY);
  }

  @Test
  void jsonAndPrefabsKeepEveryBitOfTheirNumbers() throws Exception {
    WebProject project = portableProject("web-json").withShims();
    project.build(PortableProgram.JSON.mainClass);

    assertBothTargetsEqualTheJvm(project, PortableProgram.JSON);
  }

  @Test
  void shooterInWasmHasTheChecksumAndTheSaveOfTheJvm() throws Exception {
    WebProject project =
        portableProject("web-shooter")
            .withShims()
            .dependingOn("org.teavm", "teavm-extension-spi", "0.16.0");
    Folder.CHECKOUT
        .folder("integration/src/test/resources/web")
        .copyTo(project.folder().folder("src/main"));
    project.build(PortableProgram.SHOOTER.mainClass);

    List<String> expected = PortableProgram.SHOOTER.runOnJvm(project.folder(), CLASSES);
    assertThat(project.run(WEBASSEMBLY_GC)).isEqualTo(expected);
    // JavaScript computes floats as doubles, so it flies a battle of its own to the end.
    assertThat(labelsOf(project.run(JAVASCRIPT))).isEqualTo(labelsOf(expected));
  }

  private static WebProject portableProject(String name) throws IOException {
    return WebProject.in(PortableProgram.addTo(Folder.fresh(name)))
        .dependingOn("dev.colonnade", "colonnade-replication", Installation.VERSION);
  }

  private static void assertBothTargetsEqualTheJvm(WebProject project, PortableProgram program)
      throws Exception {
    List<String> expected = program.runOnJvm(project.folder(), CLASSES);
    assertThat(project.run(WEBASSEMBLY_GC)).isEqualTo(expected);
    assertThat(project.run(JAVASCRIPT)).isEqualTo(expected);
  }

  private static List<String> labelsOf(List<String> lines) {
    return lines.stream().map(line -> line.substring(0, line.indexOf(':'))).toList();
  }
}
