package dev.colonnade.samples.guide.components.whole;

import static com.google.common.truth.Truth.assertThat;

import dev.colonnade.Entity;
import dev.colonnade.World;
import dev.colonnade.annotations.ByReference;
import dev.colonnade.annotations.Component;
import dev.colonnade.annotations.Ecs;
import dev.colonnade.samples.guide.OnBothLayouts;
import java.util.ArrayList;
import java.util.List;

final class WholeRecordTest {
  // @start region=whole
  @Component
  @ByReference
  record Route(List<String> stops) {
    Route {
      stops = new ArrayList<>(stops);
    }
  }

  // @end

  @Ecs
  interface Game extends World {}

  static List<Game> layouts() {
    return List.of(ChunkedGame.create(), AggregatedGame.create());
  }

  @OnBothLayouts
  void writesToTheListAreKept(Game game) {
    Entity ship = game.spawn(new Route(List.of("Oslo")));
    game.get(ship, Route.class).stops().add("Riga");

    assertThat(game.get(ship, Route.class).stops()).containsExactly("Oslo", "Riga").inOrder();
  }
}
