package dev.colonnade.samples.guide.pitfalls;

import static com.google.common.truth.Truth.assertThat;

import dev.colonnade.Commands;
import dev.colonnade.Disabled;
import dev.colonnade.Entity;
import dev.colonnade.EventReader;
import dev.colonnade.EventWriter;
import dev.colonnade.Snapshot;
import dev.colonnade.World;
import dev.colonnade.annotations.Added;
import dev.colonnade.annotations.Changed;
import dev.colonnade.annotations.Component;
import dev.colonnade.annotations.Ecs;
import dev.colonnade.annotations.Event;
import dev.colonnade.annotations.ForEach;
import dev.colonnade.annotations.OnRemove;
import dev.colonnade.annotations.Once;
import dev.colonnade.annotations.Resource;
import dev.colonnade.annotations.Schedule;
import dev.colonnade.annotations.With;
import dev.colonnade.annotations.Without;
import dev.colonnade.samples.guide.OnBothLayouts;
import dev.colonnade.samples.guide.saving.Dice;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.random.RandomGenerator;
import java.util.stream.Stream;

/** Each test shows a documented surprise, and then its remedy. */
final class PitfallsTest {
  @Component(oneFrame = true)
  record Hit() {}

  @Event
  record WasHit() {}

  @Component
  record Enemy() {}

  @Component
  record Armed() {}

  @Component
  record Torch() {}

  @Event
  record WentOut() {}

  @Component
  record Health(int points) {}

  /** What the player has been shown, which no rollback undoes. */
  @Resource(saved = false)
  static final class Screen {
    final List<String> lines = new ArrayList<>();
    int health;
    int lights;
  }

  static final class Damage {
    @ForEach
    @With(Hit.class)
    static void hurt(Screen screen, EventWriter<WasHit> hits) {
      screen.lines.add("hurt");
      hits.send(new WasHit());
    }
  }

  static final class Flashing {
    @ForEach
    @With(Hit.class)
    static void byTag(Screen screen) {
      screen.lines.add("flash by tag");
    }

    @Once
    static void byEvent(EventReader<WasHit> hits, Screen screen) {
      hits.forEach(unused -> screen.lines.add("flash by event"));
    }
  }

  static final class Arming {
    @ForEach
    @Added(Enemy.class)
    static void greet(Screen screen) {
      screen.lines.add("added");
    }

    // @start region=once
    @ForEach
    @With(Enemy.class)
    @Without(Armed.class)
    static void arm(Entity enemy, Commands commands) {
      commands.set(enemy, new Armed());
    }
    // @end
  }

  static final class Lighting {
    @OnRemove(Torch.class)
    static void putOut(EventWriter<WentOut> events, Screen screen) {
      events.send(new WentOut());
      screen.lights--;
    }

    @Once
    static void smoke(EventReader<WentOut> events, Screen screen) {
      events.forEach(unused -> screen.lines.add("smoke"));
    }
  }

  static final class Hud {
    @ForEach
    @Changed(Health.class)
    static void refresh(Health health, Screen screen) {
      screen.health = health.points();
    }
  }

  static final class FullHud {
    @ForEach
    static void redraw(Health health, Screen screen) {
      screen.health = health.points();
    }
  }

  static final class Looting {
    @Once
    static void roll(@Resource RandomGenerator random, @Resource Dice dice, Screen screen) {
      screen.lines.add(Long.toString(random.nextLong()));
      screen.lines.add(Long.toString(dice.nextLong()));
    }
  }

  @Ecs
  interface Game extends World {
    @Schedule({Damage.class, Arming.class, Lighting.class})
    void simulate();

    @Schedule({Flashing.class, Hud.class})
    void draw();

    @Schedule(FullHud.class)
    void redraw();

    @Schedule(Looting.class)
    void loot();

    default Screen screen() {
      return resource(Screen.class);
    }
  }

  static List<Game> layouts() {
    return Stream.of(ChunkedGame.builder(), AggregatedGame.builder())
        .map(
            builder ->
                builder
                    .resource(RandomGenerator.class, new Random(1))
                    .resource(Dice.class, new Dice(1))
                    .codec(Dice.class, Dice.CODEC)
                    .build())
        .toList();
  }

  @OnBothLayouts
  void secondScheduleMissesAOneFrameTagButGetsAnEvent(Game game) {
    game.spawn(new Hit());
    game.simulate();
    game.draw();

    assertThat(game.screen().lines).containsExactly("hurt", "flash by event").inOrder();
  }

  @OnBothLayouts
  void addedMissesAnEntityThatWasDisabledButATagDoesNot(Game game) {
    Entity enemy = game.spawn(new Enemy(), new Disabled());
    game.simulate();
    assertThat(game.has(enemy, Armed.class)).isFalse();

    game.remove(enemy, Disabled.class);
    game.simulate();

    assertThat(game.screen().lines).isEmpty();
    assertThat(game.has(enemy, Armed.class)).isTrue();

    game.spawn(new Enemy());
    game.simulate();
    assertThat(game.screen().lines).containsExactly("added");
  }

  @OnBothLayouts
  void clearDropsTheEventsOfHooksButDespawningKeepsThem(Game game) {
    game.screen().lights = 1;
    game.spawn(new Torch());
    game.clear();
    game.simulate();
    assertThat(game.screen().lines).isEmpty();
    assertThat(game.screen().lights).isEqualTo(0);

    game.spawn(new Torch());
    game.spawn(new Torch(), new Disabled());
    // @start region=despawn
    game.select().despawn();
    game.select(Disabled.class).despawn();
    // @end
    game.simulate();
    assertThat(game.screen().lines).containsExactly("smoke", "smoke");
  }

  @OnBothLayouts
  void restoreIsNoChangeSoTheDisplayIsRedrawn(Game game) {
    Entity hero = game.spawn(new Health(10));
    game.draw();
    Snapshot unhurt = game.snapshot();
    game.set(hero, new Health(3));
    game.draw();

    game.restore(unhurt);
    game.draw();
    assertThat(game.screen().health).isEqualTo(3);

    game.redraw();
    assertThat(game.screen().health).isEqualTo(10);
  }

  @OnBothLayouts
  void onlyAGeneratorWithACodecIsRolledBack(Game game) {
    Snapshot before = game.snapshot();
    game.loot();
    game.restore(before);
    game.loot();

    List<String> rolls = game.screen().lines;
    assertThat(rolls.get(2)).isNotEqualTo(rolls.get(0));
    assertThat(rolls.get(3)).isEqualTo(rolls.get(1));
  }
}
