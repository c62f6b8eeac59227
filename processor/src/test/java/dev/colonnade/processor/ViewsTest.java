package dev.colonnade.processor;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What generated views do beyond reading and writing a field. */
final class ViewsTest {
  @TempDir Path classes;

  @Test
  void viewShowsItsFieldsEvenIfItsConstructorWouldRefuseThem() throws Exception {
    run(
        "Health[points=-1, at=Vec2[x=1.0, y=2.0], healer=Entity.NONE]",
        "health.points(-1); log.append(health);");
  }

  @Test
  void setterThatMeetsNullWritesNothing() throws Exception {
    run(
        "The field Health.healer is null 5 1.0",
        """
        try {
          health.set(new Health(9, new Vec2(9, 9), null));
        } catch (NullPointerException e) {
          log.append(e.getMessage().split(",")[0] + " " + health.points() + " " + health.atX());
        }
        """);
  }

  @Test
  void detachedViewLeavesTheOriginalAlone() throws Exception {
    run(
        "3.0 1.0",
        """
        MutableHealth detached = MutableHealth.of(health.get());
        detached.addAtX(2);
        log.append(detached.at().x() + " " + health.atX());
        """);
  }

  private void run(String expectedLog, String system) throws Exception {
    new Program()
        .file("game.Vec2", "record Vec2(float x, float y) {}")
        .file(
            "game.Health",
            "@Component record Health(int points, Vec2 at, Entity healer) { Health { if (points <"
                + " 0) throw new IllegalArgumentException(); } }")
        .file(
            "game.Motion",
            "class Motion { @ForEach static void run(MutableHealth health, @Resource StringBuilder"
                + " log) { "
                + system
                + " } }")
        .file(
            "game.Game",
            "@Ecs interface Game extends World { @Schedule(Motion.class) void update(); }")
        .file(
            "game.Main",
            """
            public final class Main {
              public static Object play(boolean chunked) {
                StringBuilder log = new StringBuilder();
                try (Game game = (chunked ? ChunkedGame.builder() : AggregatedGame.builder()).resource(log).build()) {
                  game.spawn(new Health(5, new Vec2(1, 2), Entity.NONE));
                  game.update();
                }
                return log;
              }
            }
            """)
        .compileTo(classes);
    Layouts.assertBothGive(expectedLog, "game.Main", classes);
  }
}
