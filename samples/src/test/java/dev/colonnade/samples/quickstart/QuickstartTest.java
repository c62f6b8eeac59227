package dev.colonnade.samples.quickstart;

import static com.google.common.truth.Truth.assertThat;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.colonnade.Entity;
import dev.colonnade.samples.guide.OnBothLayouts;
import dev.colonnade.samples.quickstart.Main.Frozen;
import dev.colonnade.samples.quickstart.Main.Game;
import dev.colonnade.samples.quickstart.Main.Lifetime;
import dev.colonnade.samples.quickstart.Main.Position;
import dev.colonnade.samples.quickstart.Main.Velocity;
import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.util.List;
import org.junit.jupiter.api.Test;

final class QuickstartTest {
  static List<Game> layouts() {
    return List.of(ChunkedGame.create(), AggregatedGame.create());
  }

  @Test
  void printsThePositionAfterOneFrame() {
    PrintStream console = System.out;
    ByteArrayOutputStream printed = new ByteArrayOutputStream();
    System.setOut(new PrintStream(printed, true, UTF_8));
    try {
      Main.main(new String[0]);
    } finally {
      System.setOut(console);
    }
    assertThat(printed.toString(UTF_8).strip()).isEqualTo("Position[x=0.016666668, y=0.033333335]");
  }

  @OnBothLayouts
  void shipsMoveUnlessFrozenAndExpire(Game game) {
    // @start region=play
    Entity ship = game.spawn(new Position(0, 0), new Velocity(1, 2), new Lifetime(3));
    game.update(1);
    assertThat(game.get(ship, Position.class)).isEqualTo(new Position(1, 2));

    game.set(ship, new Frozen());
    game.update(1);
    assertThat(game.get(ship, Position.class)).isEqualTo(new Position(1, 2));

    game.update(1);
    assertThat(game.isAlive(ship)).isFalse();
    // @end
  }
}
