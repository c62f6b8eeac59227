package dev.colonnade.samples.guide.events;

import static com.google.common.truth.Truth.assertThat;

import dev.colonnade.Commands;
import dev.colonnade.Entity;
import dev.colonnade.EventReader;
import dev.colonnade.EventWriter;
import dev.colonnade.World;
import dev.colonnade.annotations.Component;
import dev.colonnade.annotations.Ecs;
import dev.colonnade.annotations.Event;
import dev.colonnade.annotations.ForEach;
import dev.colonnade.annotations.Once;
import dev.colonnade.annotations.Resource;
import dev.colonnade.annotations.Schedule;
import dev.colonnade.annotations.With;
import dev.colonnade.samples.guide.OnBothLayouts;
import java.util.List;

final class EventsTest {
  @Component
  record Health(int points) {}

  @Component
  record Velocity(float dy) {}

  @Resource
  static final class Score {
    int total;
  }

  // @start region=events
  @Event
  record Died(Entity entity, int bounty) {}

  static final class Deaths {
    @ForEach
    static void die(Entity self, Health health, EventWriter<Died> died, Commands commands) {
      if (health.points() <= 0) {
        died.send(new Died(self, 100));
        commands.despawn(self);
      }
    }

    @Once
    static void reward(EventReader<Died> deaths, Score score) {
      for (Died death : deaths) {
        score.total += death.bounty();
      }
    }
  }

  // @end

  // @start region=one-frame
  @Component(oneFrame = true)
  record JumpPressed() {}

  static final class Controls {
    @ForEach
    @With(JumpPressed.class)
    static void jump(MutableVelocity velocity) {
      velocity.addDy(5);
    }
  }

  // @end

  @Ecs
  interface Game extends World {
    @Schedule(
        value = {Controls.class, Deaths.class},
        fixedHz = 60)
    void update(float delta);
  }

  static List<Game> layouts() {
    return List.of(ChunkedGame.create(), AggregatedGame.create());
  }

  @OnBothLayouts
  void readerSeesEachEventOnce(Game game) {
    game.spawn(new Health(0));
    game.send(new Died(Entity.NONE, 5));
    game.update(3f / 60);

    assertThat(game.resource(Score.class).total).isEqualTo(105);
  }

  @OnBothLayouts
  void oneFrameComponentLastsForExactlyOneStep(Game game) {
    Entity hero = game.spawn(new Velocity(0), new JumpPressed());
    game.update(0.001f);
    assertThat(game.has(hero, JumpPressed.class)).isTrue();

    game.update(3f / 60);
    assertThat(game.get(hero, Velocity.class)).isEqualTo(new Velocity(5));
    assertThat(game.has(hero, JumpPressed.class)).isFalse();
  }
}
