package dev.colonnade.integration;

import static com.google.common.truth.Truth.assertThat;

import java.io.IOException;
import java.net.URI;
import java.nio.file.FileSystems;
import java.nio.file.Path;
import java.util.List;
import java.util.jar.JarFile;
import java.util.zip.ZipEntry;
import org.junit.jupiter.api.Test;

/** What is done to a finished game: shrinking, obfuscation and a runtime image of its own. */
final class ShippingTest {
  private final Installation installed = Installation.get();

  ShippingTest() throws IOException {}

  @Test
  void runsAfterProGuardWithOnlyTheMainClassKept() throws IOException {
    Folder project =
        Tour.compiledIn("proguard").write("game.pro", Page.SETUP.block("proguard", "-keep"));
    Command proguard =
        Command.jdk(
            "java",
            "-classpath",
            System.getProperty("java.class.path"),
            "proguard.ProGuard",
            "@game.pro");
    proguard = proguard.with("-injars", "classes");
    for (Path jar : installed.runtime()) {
      proguard = proguard.with("-injars", jar + "(!META-INF/**,!module-info.class)");
    }
    for (String module : List.of("java.base", "jdk.jfr")) {
      // Not every JDK has jmod files.
      new Folder(FileSystems.getFileSystem(URI.create("jrt:/")).getPath("modules", module))
          .copyTo(project.folder(module));
      proguard = proguard.with("-libraryjars", module + "(!module-info.class)");
    }
    project.run(proguard.with("-outjars", "game.jar"));

    try (JarFile jar = new JarFile(project.resolve("game.jar").toFile())) {
      assertThat(
              jar.stream()
                  .map(ZipEntry::getName)
                  .filter(name -> name.matches(".*/[A-Z][a-z]\\w+.*\\.class"))
                  .toList())
          .containsExactly("game/Main.class");
    }
    assertThat(project.run(Command.jdk("java", "-classpath", "game.jar", Tour.MAIN)))
        .isEqualTo(Tour.OUTPUT);
  }

  @Test
  void runsOnAnImageWithoutFlightRecorderOrJackson() throws IOException {
    Folder project =
        Tour.in("jlink").write("module-info.java", Page.SETUP.block("java", "module game"));
    project.run(
        Command.jdk(
            "javac",
            "-d",
            "classes",
            "-processorpath",
            installed.processor(),
            "-p",
            installed.classPath(),
            project.files(".java")));
    project.run(
        Command.jdk(
            "jlink",
            "-p",
            installed.classPath("classes"),
            "--add-modules",
            "game",
            "--output",
            "image"));

    Command java = Command.of(project.resolve("image/bin/java"));
    assertThat(
            project.run(java.with("--list-modules")).stream()
                .map(name -> name.split("@", -1)[0])
                .toList())
        .containsExactly(
            "game", "dev.colonnade", "dev.colonnade.annotations", "org.jspecify", "java.base");
    assertThat(project.run(java.with("-m", "game/" + Tour.MAIN))).isEqualTo(Tour.OUTPUT);
  }
}
