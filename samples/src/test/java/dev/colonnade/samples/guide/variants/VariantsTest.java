package dev.colonnade.samples.guide.variants;

import static com.google.common.truth.Truth.assertThat;

import dev.colonnade.ComponentKey;
import dev.colonnade.Entity;
import dev.colonnade.World;
import dev.colonnade.annotations.Component;
import dev.colonnade.annotations.Ecs;
import dev.colonnade.annotations.ForEach;
import dev.colonnade.annotations.Maybe;
import dev.colonnade.annotations.Schedule;
import dev.colonnade.annotations.Variant;
import dev.colonnade.samples.guide.OnBothLayouts;
import java.util.List;

final class VariantsTest {
  @Component
  record Greeting(String text) {}

  @Component
  record Caption(String text) {}

  static final class Captions {
    // @start region=system
    @ForEach
    static void translate(
        Greeting plain, @Maybe @Variant("cs") Greeting czech, MutableCaption out) {
      out.text(czech != null ? czech.text() : plain.text());
    }
    // @end
  }

  @Ecs
  interface Game extends World {
    @Schedule(Captions.class)
    void update();
  }

  static List<Game> layouts() {
    return List.of(ChunkedGame.create(), AggregatedGame.create());
  }

  @OnBothLayouts
  void variantIsAComponentOfItsOwn(Game game) {
    // @start region=use
    ComponentKey<Greeting> czech = game.variant(Greeting.class, "cs");
    Entity sign = game.spawn(new Greeting("Hello"), czech.of(new Greeting("Ahoj")));

    assertThat(game.get(sign, Greeting.class).text()).isEqualTo("Hello");
    assertThat(game.get(sign, czech).text()).isEqualTo("Ahoj");
    // @end

    game.set(sign, new Caption(""));
    game.update();
    assertThat(game.get(sign, Caption.class).text()).isEqualTo("Ahoj");
  }
}
