package dev.colonnade.samples.colony;

import static com.google.common.truth.Truth.assertThat;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.colonnade.Prefabs;
import dev.colonnade.samples.colony.Colony.Name;
import dev.colonnade.samples.colony.Colony.Position;
import dev.colonnade.samples.colony.Colony.Tile;
import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

@Timeout(60)
final class NetworkTest {
  private final Colony village = Colonies.found(ChunkedColony.builder());
  private final Colony west = Colonies.found(ChunkedColony.builder());
  private final Colony east = Colonies.found(AggregatedColony.builder());

  @Test
  void clientsAgreeWithTheServerAndSeeDifferentLand() throws Exception {
    List<String> lines = play().lines().toList();

    assertThat(lines.get(0))
        .matches("Tick  1( \\| (West|East): +\\d+ bytes, +\\d+ entities agree){2}");
    assertThat(lines.get(30)).isEqualTo("Both clients agreed with the server at all 30 ticks.");
    assertThat(tilesOf(west)).containsExactly(new Position(-4, 3));
    assertThat(tilesOf(east)).containsExactly(new Position(4, -2), new Position(9, 7));
  }

  @Test
  void clientThatDiffersFailsTheRun() {
    east.spawn(new Name("ghost"));

    assertThat(assertThrows(IllegalStateException.class, this::play))
        .hasMessageThat()
        .containsMatch("(?s)East differs from the server at tick 1\\..*It has:.*ghost");
  }

  private String play() throws Exception {
    Colonies.populate(village, Prefabs.load(village, ColonyTest.PREFABS));
    ByteArrayOutputStream printed = new ByteArrayOutputStream();
    NetworkMain.play(village, west, east, new PrintStream(printed, true, UTF_8));
    return printed.toString(UTF_8);
  }

  private static List<Position> tilesOf(Colony colony) {
    return colony.select(Tile.class).stream()
        .map(tile -> colony.get(tile, Position.class))
        .toList();
  }
}
