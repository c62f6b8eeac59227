package dev.colonnade.integration;

import static com.google.common.truth.Truth.assertThat;

import java.io.IOException;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.eclipse.jdt.internal.compiler.batch.Main;
import org.junit.jupiter.api.Test;

/** The compilers without a build tool. */
final class CompilersTest {
  private final Installation installed = Installation.get();

  CompilersTest() throws IOException {}

  @Test
  void pastedJavacCommandsRun() throws IOException {
    Folder project = Quickstart.in("javac");
    // The commands look for the repository in its usual place.
    Files.createDirectories(project.resolve(".m2"));
    Files.createSymbolicLink(project.resolve(".m2/repository"), installed.repository().path());
    Command script =
        Command.of("sh", "-ec", Page.SETUP.block("sh", "javac ")).setting("HOME", project.path());
    assertThat(project.run(script)).isEqualTo(Quickstart.OUTPUT);
  }

  @Test
  void ecjCompilesAWholeProgram() throws Exception {
    Folder project = Tour.in("ecj");
    project.run(ecj(project, "classes").with(project.files(".java")));
    assertThat(project.run(installed.java(Tour.MAIN, "classes"))).isEqualTo(Tour.OUTPUT);
  }

  @Test
  void ecjReadsComponentsAndSystemsFromClassFiles() throws Exception {
    Folder project = Tour.in("ecj-libraries");
    List<String> built = new ArrayList<>();
    for (String name : Tour.PACKAGES) {
      project.run(ecj(project, name + "-classes", built.toArray()).with(name));
      built.add(name + "-classes");
    }
    assertThat(project.run(installed.java(Tour.MAIN, built.toArray()))).isEqualTo(Tour.OUTPUT);
  }

  @Test
  void ecjSaysWhyAWorldHasNoAggregatedClass() throws Exception {
    Folder project = Tour.in("ecj-no-baseline");

    String errors =
        project.fail(
            ecj(project, "classes").with("-Acolonnade.baseline=false", project.files(".java")));

    assertThat(errors).contains("[NoBaseline] Aggregated");
  }

  @Test
  void ecjAddsAFileBesideAWorldThatItWillNotReplace() throws Exception {
    Folder project = Folder.fresh("ecj-partial").write("Main.java", Relay.PROGRAM);
    project.write(Relay.LIBRARY_FILE, Relay.library("swim", "cycle"));
    project.run(ecj(project, "classes").with(project.files(".java")));

    project.write("Medal.java", "@dev.colonnade.annotations.Component record Medal() {}");
    project.run(ecj(project, "classes", "classes").with("Medal.java"));

    assertThat(project.files(".class")).contains("classes/Medal_Component.class");
    assertThat(project.run(installed.java("Main", "classes")))
        .containsExactly("swim", "cycle")
        .inOrder();
  }

  @Test
  void javacCompilesSeveralModulesAtOnce() throws IOException {
    Folder project = Folder.fresh("javac-modules");
    for (String module : List.of("one", "two")) {
      project
          .write(
              "src/" + module + "/module-info.java",
              "module " + module + " { requires dev.colonnade; }")
          .write(
              "src/%1$s/%1$s/Fuel.java".formatted(module),
              "package "
                  + module
                  + "; @dev.colonnade.annotations.Component record Fuel(int litres) {}");
    }

    project.run(
        Command.jdk(
                "javac",
                "-d",
                "classes",
                "--module-source-path",
                "src",
                "-p",
                installed.classPath())
            .with("-processorpath", installed.processor(), project.files(".java")));

    assertThat(project.files(".class"))
        .containsAtLeast("classes/one/one/MutableFuel.class", "classes/two/two/MutableFuel.class");
  }

  private Command ecj(Folder project, String output, Object... libraries)
      throws IOException, URISyntaxException {
    Files.createDirectories(project.resolve(output));
    Path jar = Installation.jarOf(Main.class);
    return Command.jdk(
        "java",
        "-jar",
        jar,
        "-17",
        "-failOnWarning",
        "-s",
        output,
        installed.compilerOptions(output, libraries));
  }
}
