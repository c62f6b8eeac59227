package dev.colonnade.samples.guide.desyncs;

import static com.google.common.truth.Truth.assertThat;

import dev.colonnade.Difference;
import dev.colonnade.SyncCheck;
import dev.colonnade.World;
import dev.colonnade.WorldBuilder;
import dev.colonnade.annotations.Component;
import dev.colonnade.annotations.Ecs;
import dev.colonnade.annotations.ForEach;
import dev.colonnade.annotations.Resource;
import dev.colonnade.annotations.Schedule;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

class DesyncsTest {
  @Component
  record Health(int points) {}

  // @start region=system
  static final class Combat {
    @ForEach
    static void wound(MutableHealth health, @Resource Random random) {
      health.addPoints(-random.nextInt(10));
    }
  }

  // @end

  @Ecs
  interface Game extends World {
    @Schedule(Combat.class)
    void tick();
  }

  private static Game start(WorldBuilder<Game> builder) {
    Game game = builder.resource(new Random(1)).build();
    game.spawn(new Health(100));
    return game;
  }

  @Test
  void theManualShowsWhatTheCheckSays() throws IOException {
    try (Game game = start(ChunkedGame.builder())) {
      // @start region=check
      SyncCheck.Result result = SyncCheck.run(game, 600, game::tick);
      assertThat(result.matches()).isFalse();
      // @end

      String page = Files.readString(Path.of("../docs/desyncs.md"));
      assertThat(page.replaceAll("\\s+", " ")).contains(result.toString().replaceAll("\\s+", " "));
    }
  }

  @Test
  void twoWorldsAreCompared() {
    try (Game server = start(ChunkedGame.builder());
        Game client = start(AggregatedGame.builder())) {
      // @start region=between
      server.spawn(new Health(5));
      client.spawn(new Health(7));

      List<Difference> found = Difference.between(server, client);
      assertThat(found.toString()).isEqualTo("[Entity 1v1 Health.points: 5 against 7]");
      // @end
    }
  }
}
