package dev.colonnade.integration;

import static com.google.common.truth.Truth.assertThat;

import org.junit.jupiter.api.Test;

/** Replication on the module path, where it depends on the runtime's qualified exports. */
final class ReplicationTest {
  @Test
  void moduleThatOpensNothingIsReplicated() throws Exception {
    Installation installed = Installation.get();
    Folder project =
        Folder.fresh("replication-module")
            .write("module-info.java", "module game { requires dev.colonnade.replication; }")
            .write(
                "game/Main.java",
                """
                package game;
                import dev.colonnade.*;
                import dev.colonnade.annotations.*;
                import dev.colonnade.replication.*;
                import java.nio.file.*;
                import java.util.List;
                public class Main {
                  @Component record Pack(int gold, List<String> items) {}
                  @Ecs interface Game extends World {}
                  public static void main(String[] arguments) throws Exception {
                    Game world = ChunkedGame.create();
                    Game client = AggregatedGame.create();
                    Entity hero = world.spawn(new Pack(3, List.of("rope")));
                    Replicator server = Replicator.of(world, Pack.class);
                    Replica replica = Replica.of(client, Pack.class);
                    server.capture();
                    replica.apply(server.connect().write());
                    Files.writeString(
                        Path.of("seen.txt"), client.get(replica.local(hero), Pack.class).toString());
                  }
                }
                """);
    String modules = installed.classPath(installed.file("replication", ".jar"));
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

    assertThat(project.read("seen.txt")).isEqualTo("Pack[gold=3, items=[rope]]");
  }
}
