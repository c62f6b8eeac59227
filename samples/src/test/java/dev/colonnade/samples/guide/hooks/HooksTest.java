package dev.colonnade.samples.guide.hooks;

import static com.google.common.truth.Truth.assertThat;

import dev.colonnade.Entity;
import dev.colonnade.World;
import dev.colonnade.annotations.Component;
import dev.colonnade.annotations.Ecs;
import dev.colonnade.annotations.OnAdd;
import dev.colonnade.annotations.OnRemove;
import dev.colonnade.annotations.Resource;
import dev.colonnade.samples.guide.OnBothLayouts;
import java.util.ArrayList;
import java.util.List;

final class HooksTest {
  @Resource
  static final class Mixer {
    final List<String> playing = new ArrayList<>();
  }

  // @start region=hooks
  @Component
  record Hum(String sound) {}

  static final class Audio {
    @OnAdd(Hum.class)
    static void start(Hum hum, Mixer mixer) {
      mixer.playing.add(hum.sound());
    }

    @OnRemove(Hum.class)
    static void stop(Hum hum, Mixer mixer) {
      mixer.playing.remove(hum.sound());
    }
  }

  @Ecs(hooks = Audio.class)
  interface Game extends World {}

  // @end

  static List<Game> layouts() {
    return List.of(ChunkedGame.create(), AggregatedGame.create());
  }

  @OnBothLayouts
  void everySoundThatStartsIsStopped(Game game) {
    List<String> playing = game.resource(Mixer.class).playing;
    // @start region=use
    Entity car = game.spawn(new Hum("idle"));
    game.set(car, new Hum("racing")); // There is no replace hook: stop, then start.
    assertThat(playing).containsExactly("racing");

    game.close();
    assertThat(playing).isEmpty();
    // @end
  }
}
