package dev.colonnade.samples.guide.queries;

import static com.google.common.truth.Truth.assertThat;

import dev.colonnade.Entity;
import dev.colonnade.Lookup;
import dev.colonnade.Query;
import dev.colonnade.Selection;
import dev.colonnade.World;
import dev.colonnade.annotations.Component;
import dev.colonnade.annotations.Ecs;
import dev.colonnade.annotations.ForEach;
import dev.colonnade.annotations.Row;
import dev.colonnade.annotations.Schedule;
import dev.colonnade.annotations.Without;
import dev.colonnade.samples.guide.OnBothLayouts;
import java.util.List;

final class QueriesTest {
  @Component
  record Position(float x, float y) {}

  @Component
  record Health(int points) {}

  @Component
  record Attack(Entity victim, int damage) {}

  @Component
  record Blast(float radius) {}

  @Component
  record Shielded() {}

  @Component
  record Boss() {}

  @Component
  record Frozen() {}

  @Component
  record Mending(Entity patient) {}

  @Component
  record Spring(float level) {}

  static final class Combat {
    // @start region=lookup
    @ForEach
    static void strike(Attack attack, Lookup<MutableHealth> healths) {
      if (healths.has(attack.victim())) {
        healths.get(attack.victim()).addPoints(-attack.damage());
      }
    }

    // @end

    // @start region=query
    @Row
    @Without(Shielded.class)
    record Victim(Entity entity, PositionView at, MutableHealth health) {}

    @ForEach
    static void explode(Blast blast, Position centre, Query<Victim> victims) {
      for (Victim victim : victims) {
        float dx = victim.at().x() - centre.x();
        float dy = victim.at().y() - centre.y();
        if (Math.hypot(dx, dy) <= blast.radius()) {
          victim.health().points(0);
        }
      }
    }
    // @end
  }

  static final class Care {
    // @start region=peek
    @ForEach
    static void mend(MendingView mending, Lookup<MutableHealth> healths) {
      MutableHealth health = healths.peek(mending.patientId());
      if (health != null) {
        health.addPoints(1);
      }
    }

    // @end

    // @start region=interface
    @Row
    interface Bather {
      PositionView at();

      MutableHealth health();
    }

    @ForEach
    static void soothe(SpringView spring, Query<Bather> bathers) {
      bathers.forEach(
          bather -> {
            if (bather.at().y() < spring.level()) {
              bather.health().addPoints(1);
            }
          });
    }
    // @end
  }

  @Ecs
  interface Game extends World {
    @Schedule({Combat.class, Care.class})
    void update();
  }

  static List<Game> layouts() {
    return List.of(ChunkedGame.create(), AggregatedGame.create());
  }

  @OnBothLayouts
  void peekReachesAnotherEntityWhileItLives(Game game) {
    Entity patient = game.spawn(new Health(10));
    game.spawn(new Mending(patient));
    game.spawn(new Mending(Entity.NONE));
    game.update();

    assertThat(game.get(patient, Health.class)).isEqualTo(new Health(11));
  }

  @OnBothLayouts
  void forEachVisitsInterfaceRows(Game game) {
    Entity wet = game.spawn(new Position(0, 1), new Health(10));
    Entity dry = game.spawn(new Position(0, 9), new Health(10));
    game.spawn(new Spring(5));
    game.update();

    assertThat(game.get(wet, Health.class).points()).isEqualTo(11);
    assertThat(game.get(dry, Health.class).points()).isEqualTo(10);
  }

  @OnBothLayouts
  void lookupReachesAnotherEntityWhileItLives(Game game) {
    Entity victim = game.spawn(new Health(10));
    game.spawn(new Attack(victim, 3));
    game.spawn(new Attack(Entity.NONE, 3));
    game.update();

    assertThat(game.get(victim, Health.class)).isEqualTo(new Health(7));
  }

  @OnBothLayouts
  void queryVisitsItsRows(Game game) {
    Entity near = game.spawn(new Position(1, 0), new Health(10));
    Entity far = game.spawn(new Position(9, 0), new Health(10));
    game.spawn(new Position(0, 0), new Health(10), new Shielded());
    game.spawn(new Position(0, 0), new Blast(2));
    game.update();

    assertThat(game.get(near, Health.class).points()).isEqualTo(0);
    assertThat(game.get(far, Health.class).points()).isEqualTo(10);
    assertThat(game.query(Combat.Victim.class).count()).isEqualTo(2);
  }

  @OnBothLayouts
  void selectionsChangeManyEntitiesAtOnce(Game game) {
    // @start region=bulk
    game.spawnMany(1000, new Health(10));
    game.spawnEach(3, i -> new Object[] {new Health(500), new Position(i, 0), new Boss()});

    Selection minions = game.select(Health.class).without(Boss.class);
    assertThat(minions.set(new Frozen())).isEqualTo(1000);
    assertThat(game.select(Frozen.class).despawn()).isEqualTo(1000);
    assertThat(minions.count()).isEqualTo(0);
    // @end
  }
}
