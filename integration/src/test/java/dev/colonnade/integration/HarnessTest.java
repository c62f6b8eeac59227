package dev.colonnade.integration;

import static com.google.common.truth.Truth.assertThat;

import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.samskivert.mustache.Mustache;
import org.junit.jupiter.api.Test;

/** The harness, used from another project. */
final class HarnessTest {
  @Test
  void moduleThatOpensNothingGetsItsReport() throws Exception {
    Installation installed = Installation.get();
    Folder project =
        Folder.fresh("harness-module")
            .write("module-info.java", "module game { requires dev.colonnade.harness; }")
            .write(
                "game/Rain.java",
                Folder.CHECKOUT
                    .read("harness/src/test/java/dev/colonnade/harness/Rain.java")
                    .replace(
                        "package dev.colonnade.harness;",
                        "package game; import dev.colonnade.harness.*;"))
            .write(
                "game/Main.java",
                """
                package game;
                public class Main {
                  public static void main(String[] arguments) {
                    dev.colonnade.harness.Comparison.of(Rain.class)
                        .entities(50).warmupSteps(0).steps(10).run(java.nio.file.Path.of("report"));
                  }
                }
                """);
    String modules =
        installed.classPath(
            installed.file("harness", ".jar"),
            Installation.jarOf(ObjectMapper.class),
            Installation.jarOf(JsonFactory.class),
            Installation.jarOf(JsonProperty.class),
            Installation.jarOf(Mustache.class));
    project.run(
        Command.jdk(
            "javac",
            "-d",
            "classes",
            "-processorpath",
            installed.processor(),
            "-p",
            modules,
            project.files(".java")));

    project.run(
        Command.jdk("java", "-p", Command.path("classes", modules), "-m", "game/game.Main"));

    String page = project.read("report/index.html");
    assertThat(page).contains("Weather.fall");
    assertThat(page).contains("Apache Software Foundation");
  }
}
