package dev.colonnade.integration;

import static com.google.common.truth.Truth.assertThat;

import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Maven projects, each of which starts from the manual's POM. */
final class MavenTest {
  private final Installation installed = Installation.get();

  MavenTest() throws IOException {}

  @ParameterizedTest
  @EnumSource(names = {"README", "SETUP"})
  void pastedSnippetsRun(Page page) throws IOException {
    Folder project = Quickstart.in("maven-" + page).write("pom.xml", page.block("xml", "<project"));
    assertThat(project.run(installed.maven(page.arguments("mvn -q compile"))))
        .isEqualTo(Quickstart.OUTPUT);
  }

  @Test
  void namedModuleCompilesWithoutAWarningAndRunsOnTheModulePath() throws IOException {
    Folder project = withPom(Folder.fresh("maven-module"));
    project.edit(
        "pom.xml",
        "<annotationProcessorPaths>",
        "<compilerArgs><arg>-Xlint:all</arg><arg>-Werror</arg></compilerArgs><annotationProcessorPaths>");
    Tour.sources().copyTo(project.folder("src/main/java"));
    project.write("src/main/java/module-info.java", Page.SETUP.block("java", "module game"));
    project.run(installed.maven("compile"));
    assertThat(
            project.run(
                Command.jdk(
                    "java",
                    "-p",
                    installed.classPath("target/classes"),
                    "-m",
                    "game/" + Tour.MAIN)))
        .isEqualTo(Tour.OUTPUT);
  }

  @Test
  void componentsSystemsAndWorldMayBeInThreeJars() throws IOException {
    Folder project = withPom(Folder.fresh("maven-three-jars"));
    project.edit(
        "pom.xml",
        "<artifactId>game</artifactId>",
        "<artifactId>all</artifactId><packaging>pom</packaging>"
            + "<modules><module>parts</module><module>rules</module><module>game</module></modules>");
    String dependency = "";
    for (String name : Tour.PACKAGES) {
      Tour.sources().folder(name).copyTo(project.folder(name + "/src/main/java/" + name));
      project.write(
          name + "/pom.xml",
          """
          <project>
            <modelVersion>4.0.0</modelVersion>
            <parent>%s</parent>
            <artifactId>%s</artifactId>
            <dependencies>%s</dependencies>
          </project>
          """
              .formatted(coordinates("all"), name, dependency));
      dependency = "<dependency>" + coordinates(name) + "</dependency>";
    }
    project.run(installed.maven("package"));

    List<String> jars = project.files(".jar");
    assertThat(jars).hasSize(3);
    assertThat(project.run(installed.java(Tour.MAIN, jars.toArray()))).isEqualTo(Tour.OUTPUT);
  }

  @Test
  void testSourcesMayAddComponentsAndWorldsToThePackagesOfTheMainSources() throws IOException {
    Folder project = withPom(Folder.fresh("maven-test-sources"));
    Tour.sources().copyTo(project.folder("src/main/java"));
    project.write(
        "src/test/java/rules/Trial.java",
        """
        package rules;

        import dev.colonnade.*;
        import dev.colonnade.annotations.*;
        import parts.Parts.*;

        class Trial {
          @Component record Probe(float seen) {}

          @ForEach static void watch(MutableProbe probe, Body body) { probe.seen(body.at().x()); }

          @Ecs interface Bench extends World { @Schedule({Combat.class, Trial.class}) void step(float delta); }

          public static void main(String[] arguments) {
            try (Bench bench = ChunkedBench.builder().resource(new Rules(1)).build()) {
              Entity e = bench.spawn(new Probe(0), new Body(new Vec2(1, 0), 0), new Velocity(2, 0));
              bench.step(1);
              System.out.println(bench.get(e, Probe.class));
            }
          }
        }
        """);
    project.run(installed.maven("test-compile"));
    assertThat(project.run(installed.java("rules.Trial", "target/test-classes", "target/classes")))
        .containsExactly("Probe[seen=3.0]");
  }

  @Test
  void buildWithoutCleanEqualsACleanBuild() throws IOException {
    Folder project = withPom(Folder.fresh("maven-edits"));
    Command build = installed.maven(Page.SETUP.arguments("mvn -q compile"));
    new Edits(
            project,
            "target/generated-sources/annotations",
            "target/classes",
            () -> project.run(build))
        .editAddRenameAndDeleteComponents();
  }

  private static Folder withPom(Folder project) throws IOException {
    return project.write("pom.xml", Page.SETUP.block("xml", "<project"));
  }

  private static String coordinates(String artifact) {
    return "<groupId>com.example</groupId><artifactId>"
        + artifact
        + "</artifactId><version>1.0</version>";
  }
}
