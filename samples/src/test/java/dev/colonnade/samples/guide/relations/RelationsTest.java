package dev.colonnade.samples.guide.relations;

import static com.google.common.truth.Truth.assertThat;

import dev.colonnade.Entity;
import dev.colonnade.Links;
import dev.colonnade.World;
import dev.colonnade.annotations.Component;
import dev.colonnade.annotations.Ecs;
import dev.colonnade.annotations.ForEach;
import dev.colonnade.annotations.Link;
import dev.colonnade.annotations.OnDespawn;
import dev.colonnade.annotations.Schedule;
import org.junit.jupiter.api.Test;

class RelationsTest {
  // @start region=declare
  @Component
  record Target(@Link(OnDespawn.REMOVE) Entity unit) {}

  @Component
  record Threat(int hunters) {}

  static final class Threats {
    @ForEach
    static void count(Entity self, MutableThreat threat, Links<Target> hunters) {
      threat.hunters(hunters.to(self).size());
    }
  }

  // @end

  // @start region=treaty
  @Component
  record Treaty(@Link(OnDespawn.DESPAWN) Entity a, @Link(OnDespawn.DESPAWN) Entity b, int trust) {}

  // @end

  @Ecs
  interface Game extends World {
    @Schedule(Threats.class)
    void update();
  }

  private final Game game = ChunkedGame.create();

  @Test
  void huntersLoseADeadTarget() {
    // @start region=use
    Entity deer = game.spawn(new Threat(0));
    Entity wolf = game.spawn(new Target(deer));
    game.update();
    assertThat(game.get(deer, Threat.class).hunters()).isEqualTo(1);

    game.despawn(deer);
    assertThat(game.has(wolf, Target.class)).isFalse();
    // @end
  }

  @Test
  void treatyEndsWithEitherSide() {
    Entity elves = game.spawn();
    Entity dwarves = game.spawn();
    // @start region=treaties
    Entity treaty = game.spawn(new Treaty(elves, dwarves, 40));
    assertThat(game.links(Treaty.class).to(dwarves)).containsExactly(treaty);

    game.despawn(elves);
    assertThat(game.isAlive(treaty)).isFalse();
    // @end
  }
}
