package dev.colonnade.integration;

import static com.google.common.truth.Truth.assertThat;

import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.databind.ObjectMapper;
import org.junit.jupiter.api.Test;

/** The inspector, used from another project. */
final class InspectorTest {
  @Test
  void moduleThatOpensNothingIsServedFromTheJar() throws Exception {
    Installation installed = Installation.get();
    Folder project =
        Folder.fresh("inspector-module")
            .write("module-info.java", "module game { requires dev.colonnade.inspector; }")
            .write(
                "game/Main.java",
                """
                package game;
                import dev.colonnade.annotations.*;
                import dev.colonnade.inspector.Inspector;
                import java.nio.file.*;
                public class Main {
                  @Component record Name(String text) {}
                  @Ecs(include = Name.class) interface Game extends dev.colonnade.World {}
                  public static void main(String[] arguments) {
                    Game game = ChunkedGame.create();
                    game.spawn(new Name("Ada"));
                    Inspector inspector = Inspector.start(game);
                    Thread page = new Thread(() -> {
                      fetch(inspector, "/api/entities", "entities");
                      fetch(inspector, "/api/status", "status");
                      fetch(inspector, "/app.js", "app");
                      fetch(inspector, "/lib/echarts/echarts.min.js", "echarts");
                    });
                    for (page.start(); page.isAlive(); Thread.yield()) inspector.poll();
                  }
                  static void fetch(Inspector inspector, String path, String file) {
                    try {
                      var call = inspector.uri().resolve(path).toURL().openConnection();
                      call.setRequestProperty("Authorization", inspector.uri().getQuery().replace("token=", "Bearer "));
                      Files.write(Path.of(file), call.getInputStream().readAllBytes());
                    } catch (java.io.IOException e) {
                      throw new java.io.UncheckedIOException(e);
                    }
                  }
                }
                """);
    String modules =
        installed.classPath(
            installed.file("inspector", ".jar"),
            Installation.jarOf(ObjectMapper.class),
            Installation.jarOf(JsonFactory.class),
            Installation.jarOf(JsonProperty.class));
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

    // The program never closes its inspector, and ends all the same.
    project.run(
        Command.jdk("java", "-p", Command.path("classes", modules), "-m", "game/game.Main"));

    assertThat(project.read("entities")).contains("Ada");
    assertThat(project.read("status")).contains("Game");
    assertThat(project.read("app")).contains("SCREENS");
    assertThat(project.read("echarts")).contains("Apache Software Foundation");
  }
}
