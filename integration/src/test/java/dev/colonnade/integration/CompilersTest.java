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

  private Command ecj(Folder project, String output, Object... libraries)
      throws IOException, URISyntaxException {
    Files.createDirectories(project.resolve(output));
    Path jar = Path.of(Main.class.getProtectionDomain().getCodeSource().getLocation().toURI());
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
