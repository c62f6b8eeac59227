package dev.colonnade.integration;

import static com.google.common.truth.Truth.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;

/** Builds whose parts do not belong together. */
final class MismatchTest {
  private final Installation installed = Installation.get();

  MismatchTest() throws IOException {}

  @Test
  void processorRefusesARuntimeOfAnotherVersion() throws IOException {
    Folder project = Tour.in("mismatch-compile");
    String errors =
        project.fail(
            Command.jdk(
                "javac",
                installed.compilerOptions("classes", laterRuntime()),
                project.files(".java")));
    assertThat(errors).contains("[RuntimeMismatch]");
    assertThat(errors).contains("version 99");
  }

  @Test
  void processorAsksForTheRuntimeWhenItHasOnlyTheAnnotations() throws IOException {
    Folder project =
        Folder.fresh("mismatch-no-runtime")
            .write("Fuel.java", "@dev.colonnade.annotations.Component record Fuel(int litres) {}");
    String errors =
        project.fail(
            Command.jdk(
                "javac",
                "-processorpath",
                installed.processor(),
                "-classpath",
                installed.file("annotations", ".jar"),
                "Fuel.java"));
    assertThat(errors).contains("[RuntimeMissing]");
    assertThat(errors).contains("1 error");
  }

  @Test
  void runtimeRefusesCodeThatWasGeneratedForAnotherVersion() throws IOException {
    String errors =
        Tour.compiledIn("mismatch-run").fail(installed.java(Tour.MAIN, "classes", laterRuntime()));
    assertThat(errors).contains("but this runtime has version 99");
    assertThat(errors)
        .contains("Use the same release of colonnade-processor and colonnade-runtime");
  }

  @Test
  void worldRefusesALibraryThatChangedSinceItWasCompiled() throws IOException {
    Folder project = Folder.fresh("mismatch-library").write("Main.java", Relay.PROGRAM);
    Command compileLibrary =
        Command.jdk("javac", installed.compilerOptions("library"), Relay.LIBRARY_FILE);
    project.write(Relay.LIBRARY_FILE, Relay.library("swim", "cycle")).run(compileLibrary);
    project.run(Command.jdk("javac", installed.compilerOptions("classes", "library"), "Main.java"));

    project.write(Relay.LIBRARY_FILE, Relay.library("cycle", "swim")).run(compileLibrary);
    assertThat(project.fail(installed.java("Main", "classes", "library")))
        .contains("The systems of lib.Legs have changed since Race was compiled");
  }

  @Test
  void libraryOnWhichTheProcessorDidNotRunIsNamed() throws IOException {
    Folder project =
        Folder.fresh("mismatch-unprocessed")
            .write("Main.java", Relay.PROGRAM)
            .write(Relay.LIBRARY_FILE, Relay.library("swim", "cycle"));
    project.run(
        Command.jdk(
            "javac", "-proc:none", installed.compilerOptions("library"), Relay.LIBRARY_FILE));

    String errors =
        project.fail(
            Command.jdk("javac", installed.compilerOptions("classes", "library"), "Main.java"));
    assertThat(errors)
        .contains("[NotProcessed] lib.Legs was compiled without the Colonnade processor");
    assertThat(errors).contains("1 error");
  }

  /** Classes that, put before the runtime, make it that of a later release. */
  private static Path laterRuntime() throws IOException {
    String source = Folder.CHECKOUT.read("runtime/src/main/java/dev/colonnade/spi/Version.java");
    Folder folder =
        Folder.fresh("later-runtime")
            .write("Version.java", source.replaceFirst("CURRENT = \\d+", "CURRENT = 99"));
    folder.run(Command.jdk("javac", "-d", "classes", "Version.java"));
    return folder.resolve("classes");
  }
}
