package dev.colonnade.processor;

import static com.google.common.truth.Truth.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Indexes and links in programs that are spread over builds, or that use the same names. */
final class IndexProgramsTest {
  private static final String LIBRARY =
      """
      public final class Lib {
        @Component @Spatial(cell = 4, fields = {"x", "y"}) public record Spot(int x, int y) {}
        @Component public record Aim(@Link(OnDespawn.REMOVE) Entity at) {
          @Override public Entity at() { return at; }
        }
        public record Seal(@Link(OnDespawn.CLEAR) Entity keeper) {
          @Override public Entity keeper() { return keeper; }
        }
        @Component(flatten = true) public static final class Leash {
          @Link(OnDespawn.DESPAWN) private final Entity to;
          public Leash(Entity to) { this.to = to; }
          public Entity to() { return to; }
        }
        @Resource(saved = false) public static final class Log { public final StringBuilder text = new StringBuilder(); }
        public static class Base {
          @Once public void near(Nearby<Spot> near, Log log) {
            log.text.append(near.within(0, 0, 2).size());
          }
        }
      }
      """;

  private static final String GAME =
      """
      final class Rules extends lib.Lib.Base {
        @Component record Oath(lib.Lib.Seal seal) {}
        @ForEach void count(Entity self, lib.Lib.Spot spot, Index<lib.Lib.Spot> spots,
            Links<lib.Lib.Aim> aims, Links<Oath> oaths, Links<lib.Lib.Leash> leashes, lib.Lib.Log log) {
          log.text.append(spots.count(spot)).append(aims.to(self).size())
              .append(oaths.to(self).size()).append(leashes.to(self).size());
        }
      }
      """;

  private static final String PLAY =
      """
      Entity king = game.spawn(new lib.Lib.Spot(1, 1));
      Entity knight = game.spawn(new lib.Lib.Aim(king), new Rules.Oath(new lib.Lib.Seal(king)));
      Entity dog = game.spawn(new lib.Lib.Leash(king));
      game.update();
      game.despawn(king);
      return game.resource(lib.Lib.Log.class).text + " " + game.has(knight, lib.Lib.Aim.class) + " " + game.isAlive(dog) + " "
          + game.get(knight, Rules.Oath.class).seal().keeper();
      """;

  private static final String WORLD =
      "@Ecs interface Game extends World { @Schedule(Rules.class) void update(); }";
  private static final String PLAYED = "11111 false false Entity.NONE";

  @TempDir Path library;
  @TempDir Path game;

  @Test
  void linksPositionsAndSystemsComeFromALibrary() throws Exception {
    new Program().file("lib.Lib", LIBRARY).compileTo(library);
    gameWith(Layouts.main(PLAY)).against(library).compileTo(game);

    Layouts.assertBothGive(PLAYED, "game.Main", library, game);
  }

  @Test
  void indexesNeedNoBaseline() throws Exception {
    gameWith(Layouts.main(PLAY).replace("AggregatedGame", "ChunkedGame"))
        .file("lib.Lib", LIBRARY)
        .option("-Acolonnade.baseline=false")
        .compileTo(game);

    assertThat(Layouts.play(true, "game.Main", game)).isEqualTo(PLAYED);
  }

  @Test
  void faultyLinkInARecordThatWasNeverProcessedIsOneError() throws IOException {
    new Program()
        .file("lib.Seal", "public record Seal(@Link(OnDespawn.CLEAR) int keeper) {}")
        .withoutProcessor()
        .compileTo(library);
    Program program =
        new Program()
            .file("game.Oath", "@Component record Oath(lib.Seal seal) {}")
            .against(library);

    assertThat(Errors.only(program.compile(), "Oath.java", 1))
        .startsWith("[LinkNotEntity] Field 'seal.keeper'");
  }

  @Test
  void linkOfAnUnknownTypeIsLeftToTheCompiler() {
    Program program = new Program().file("game.Aim", "@Component record Aim(@Link Entiti at) {}");

    assertThat(program.compile().errors().toString()).doesNotContain("LinkNotEntity");
  }

  @Test
  void typesAndSchedulesMayHaveTheNewNames() throws Exception {
    new Program()
        .file("game.Index", "@Component record Index(int value) {}")
        .file("game.Link", "@Component record Link() {}")
        .file("game.List", "@Component record List() {}")
        .file("game.OnDespawn", "@Component enum OnDespawn { FADE }")
        .file("game.Spatial", "record Spatial<T>(T at) {}")
        .file("game.Hierarchy", "@Component record Hierarchy(int depth) {}")
        .file(
            "game.Links",
            """
            @Component record Links(
                @dev.colonnade.annotations.Link(dev.colonnade.annotations.OnDespawn.CLEAR) Entity marks,
                OnDespawn how, Spatial<Nearby> where) {}
            """)
        .file(
            "game.Nearby",
            """
            @Component @dev.colonnade.annotations.Spatial(cell = 1e-5, fields = {"x", "y"})
            record Nearby(long x, byte y) {}
            """)
        .file(
            "game.Rules",
            """
            class Rules {
              @ForEach static void index(Entity self, MutableIndex own, Nearby at, Hierarchy depth,
                  @Without({List.class, Link.class}) dev.colonnade.Index<Index> index,
                  dev.colonnade.Links<Links> links, dev.colonnade.Nearby<Nearby> nearby,
                  dev.colonnade.Hierarchy hierarchy) {
                own.value(1000 * depth.depth() + 100 * index.count(own.get()) + 10 * links.to(self).size()
                    + nearby.within(at.x(), at.y(), 0).size() + hierarchy.children(self).size());
              }
            }
            """)
        .file(
            "game.Game",
            """
            @Ecs interface Game extends World {
              @Schedule(Rules.class) void index();
              @Schedule(Rules.class) void links(float delta);
              default int nearby(int value) { return index(Index.class).count(new Index(value)); }
            }
            """)
        .file(
            "game.Main",
            Layouts.main(
                """
                Entity first = game.spawn(new Index(0), new Hierarchy(7), new Nearby(3, (byte) -4));
                game.spawn(new Links(first, OnDespawn.FADE, new Spatial<>(new Nearby(0, (byte) 0))));
                game.index();
                return game.nearby(7111);
                """))
        .compileTo(game);

    Layouts.assertBothGive("1", "game.Main", game);
  }

  private static Program gameWith(String main) {
    return new Program().file("game.Rules", GAME).file("game.Game", WORLD).file("game.Main", main);
  }
}
