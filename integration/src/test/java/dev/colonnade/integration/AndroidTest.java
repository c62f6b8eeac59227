package dev.colonnade.integration;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;

import com.android.tools.r8.D8;
import com.android.tools.r8.R8;
import java.io.IOException;
import java.net.URISyntaxException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

/**
 * D8 rewrites records, lambdas and newer methods for API 26, and R8 shrinks and optimises. They
 * write class files here in place of dex, so that the result can run on the JVM.
 */
final class AndroidTest {
  private static Folder project;

  @BeforeAll
  static void compile() throws Exception {
    project = PortableProgram.addTo(Folder.fresh("android"));
    project.run(
        Command.jdk(
            "javac",
            "--release",
            "17",
            Installation.get()
                .compilerOptions("classes", Command.path(PortableProgram.libraries())),
            project.files(".java")));
    project.run(
        Command.jdk(
            "jar", "-cf", "game.jar", "-C", "classes", ".", "-C", "src/main/resources", "."));
  }

  @Test
  void debugBuildGivesTheResultsOfTheJvm() throws Exception {
    project.run(compiler(D8.class, "debug.jar").with("--min-api", 26));

    assertThat(project.run(Command.jdk("javap", "-cp", "debug.jar", "dev.colonnade.Entity")).get(1))
        .doesNotContain("java.lang.Record");
    assertRunsAsOnTheJvm(Command.path("debug.jar", "src/main/resources"));
  }

  @Test
  void shrunkReleaseBuildGivesTheResultsOfTheJvm() throws Exception {
    // The shooter finds its prefabs beside a class, whose package must therefore keep its name.
    project.write(
        "game.pro",
        """
        -keepclasseswithmembers class * { public static void main(java.lang.String[]); }
        -keeppackagenames dev.colonnade.samples.shooter
        """);
    project.run(compiler(R8.class, "release.jar").with("--release", "--pg-conf", "game.pro"));

    assertRunsAsOnTheJvm("release.jar");
  }

  private static Command compiler(Class<?> tool, String output)
      throws IOException, URISyntaxException {
    List<Path> libraries = new ArrayList<>(Installation.get().runtime());
    libraries.addAll(PortableProgram.libraries());
    return Command.jdk("java", "-classpath", Installation.jarOf(tool), tool.getName())
        .with("--classfile", "--lib", System.getProperty("java.home"))
        .with("--output", output, "game.jar", libraries);
  }

  private static void assertRunsAsOnTheJvm(String classPath) throws Exception {
    for (PortableProgram program : PortableProgram.values()) {
      assertWithMessage("the output of %s", program)
          .that(project.run(Command.jdk("java", "-classpath", classPath, program.mainClass)))
          .isEqualTo(program.runOnJvm(project, "game.jar"));
    }
  }
}
