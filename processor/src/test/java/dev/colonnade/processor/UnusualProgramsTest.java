package dev.colonnade.processor;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Programs in forms that are rare but legal. */
final class UnusualProgramsTest {
  private static final String GAME =
      "@Ecs interface Game extends World { @Schedule(Rules.class) void update(); }";

  @TempDir Path classes;

  @Test
  void sortPathGoesOnFromAnEntityField() throws Exception {
    run(
        "ba",
        GAME
            + """
            @Component record Aim(String name, Entity at) {}
            static class Rules {
              @ForEach @SortedBy(component = Aim.class, field = "at.index")
              static void show(Aim aim) { LOG.append(aim.name()); }
            }
            """,
        """
        Entity first = game.spawn();
        game.spawn(new Aim("a", game.spawn()));
        game.spawn(new Aim("b", first));
        """);
  }

  @Test
  void sortPathEndsInABoundedWildcard() throws Exception {
    run(
        "12",
        GAME
            + """
            record Box<T>(T value) {}
            @Component record Rank(Box<? extends Integer> box) {}
            static class Rules {
              @ForEach @SortedBy(component = Rank.class, field = "box.value")
              static void show(Rank rank) { LOG.append(rank.box().value()); }
            }
            """,
        "game.spawn(new Rank(new Box<>(2))); game.spawn(new Rank(new Box<>(1)));");
  }

  @Test
  void conditionIsInherited() throws Exception {
    run(
        "once",
        GAME
            + """
            abstract static class Base { boolean quiet() { return LOG.length() == 0; } }
            static class Rules extends Base {
              @Once @RunIf("quiet") void speak() { LOG.append("once"); }
            }
            """,
        "game.update();");
  }

  @Test
  void worldImplementsAGenericInterfaceWithADefaultMethod() throws Exception {
    run(
        "hello ran",
        """
        static class Rules { @Once static void run() { LOG.append("ran"); } }
        @Ecs interface Game extends World, java.util.function.Consumer<String> {
          @Schedule(Rules.class) void update();
          @Override default void accept(String text) { LOG.append(text); }
        }
        """,
        "game.accept(\"hello \");");
  }

  @Test
  void inheritedScheduleAlsoImplementsAnUnrelatedInterface() throws Exception {
    run(
        "ran",
        """
        static class Rules { @Once static void run() { LOG.append("ran"); } }
        interface Updated { void update(); }
        interface Base extends World { @Schedule(Rules.class) void update(); }
        @Ecs interface Game extends Updated, Base {}
        """,
        "");
  }

  @Test
  void resourceThatIsNotSavedSharesItsName() throws Exception {
    run(
        "7 0",
        GAME
            + """
            @Resource record Config(int level) {}
            static class Sound { @Resource(saved = false) static class Config { int volume; } }
            static class Rules {
              @Once static void show(World world, Sound.Config sound) {
                LOG.append(world.resource(Config.class).level() + " " + sound.volume);
              }
            }
            """,
        """
        game.setResource(new Config(7));
        var file = new java.io.ByteArrayOutputStream();
        game.save(file);
        game.setResource(new Config(8));
        game.load(new java.io.ByteArrayInputStream(file.toByteArray()));
        """);
  }

  /** Runs the statements and then one step, and compares what they logged. */
  private void run(String expectedLog, String declarations, String statements) throws Exception {
    new Program()
        .file(
            "game.Main",
            """
            public final class Main {
              static final StringBuilder LOG = new StringBuilder();
              %s
              public static Object play(boolean chunked) {
                LOG.setLength(0);
                try (Game game = chunked ? ChunkedGame.create() : AggregatedGame.create()) {
                  %s
                  game.update();
                }
                return LOG;
              }
            }
            """
                .formatted(declarations, statements))
        .compileTo(classes);
    Layouts.assertBothGive(expectedLog, "game.Main", classes);
  }
}
