package dev.colonnade.samples.guide.causes;

import static com.google.common.truth.Truth.assertThat;

import dev.colonnade.Cause;
import dev.colonnade.Entity;
import dev.colonnade.Snapshot;
import dev.colonnade.World;
import dev.colonnade.annotations.Component;
import dev.colonnade.annotations.Ecs;
import dev.colonnade.annotations.Maybe;
import dev.colonnade.annotations.OnAdd;
import dev.colonnade.annotations.OnRemove;
import dev.colonnade.annotations.Resource;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.util.HashSet;
import java.util.Set;
import org.junit.jupiter.api.Test;

class CausesTest {
  @Component
  record Health(int points) {}

  @Component
  record Amulet() {}

  static final class Body {}

  @Resource(saved = false)
  static final class Physics {
    final Set<Body> bodies = new HashSet<>();

    Body createBody() {
      Body body = new Body();
      bodies.add(body);
      return body;
    }

    void destroy(Body body) {
      bodies.remove(body);
    }
  }

  static final class Magic {
    // @start region=bonus
    @OnAdd(Amulet.class)
    static void bless(@Maybe MutableHealth health, Cause cause) {
      // A file or a snapshot holds the bonus already.
      if (health != null && cause != Cause.LOADED && cause != Cause.RESTORED) {
        health.addPoints(10);
      }
    }
    // @end
  }

  // @start region=bodies
  @Component(saved = false)
  record Rigid(Body body) {}

  static final class Bodies {
    @OnAdd(Rigid.class)
    static void create(MutableRigid rigid, Physics physics, Cause unused) {
      rigid.body(physics.createBody());
    }

    @OnRemove(Rigid.class)
    static void destroy(Rigid rigid, Physics physics, Cause unused) {
      physics.destroy(rigid.body());
    }
  }

  // @end

  @Ecs(hooks = {Magic.class, Bodies.class})
  interface Game extends World {}

  @Test
  void bonusIsGivenOnce() {
    Game game = ChunkedGame.create();
    Entity hero = game.spawn(new Health(5), new Amulet());
    ByteArrayOutputStream file = new ByteArrayOutputStream();
    game.save(file);

    game.load(new ByteArrayInputStream(file.toByteArray()));

    assertThat(game.get(hero, Health.class).points()).isEqualTo(15);
  }

  @Test
  void bodiesFollowARollback() {
    Game game = ChunkedGame.create();
    Entity crate = game.spawn(new Rigid(null));
    Snapshot before = game.snapshot();
    game.despawn(crate);
    game.spawn(new Rigid(null));

    game.restore(before);

    assertThat(game.resource(Physics.class).bodies)
        .containsExactly(game.get(crate, Rigid.class).body());
  }
}
