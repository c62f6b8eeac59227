package dev.colonnade.tests.data.ashley;

import static com.google.common.truth.Truth.assertThat;

import com.badlogic.gdx.graphics.Color;
import com.badlogic.gdx.math.Rectangle;
import com.badlogic.gdx.math.Vector2;
import com.badlogic.gdx.utils.Array;
import com.badlogic.gdx.utils.IntArray;
import dev.colonnade.Entity;
import dev.colonnade.Snapshot;
import dev.colonnade.Time;
import dev.colonnade.World;
import dev.colonnade.WorldBuilder;
import dev.colonnade.annotations.Component;
import dev.colonnade.annotations.Ecs;
import dev.colonnade.annotations.ForEach;
import dev.colonnade.annotations.Resource;
import dev.colonnade.annotations.Schedule;
import dev.colonnade.tests.saving.Format;
import dev.colonnade.tests.support.Saves;
import dev.colonnade.tests.support.WorldTest;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Class components that hold libGDX's own types need no codec. */
class AshleyGameTest extends WorldTest<AshleyGameTest.Game> {
  @Component
  static class Transform {
    final Vector2 position = new Vector2();
    final Vector2 scale = new Vector2(1, 1);
  }

  @Component
  static class Movement {
    final Vector2 velocity = new Vector2();
  }

  @Component
  static class Bounds {
    final Rectangle box = new Rectangle(0, 0, 2, 2);
  }

  @Component
  static class Tint {
    Color color = new Color(Color.WHITE);
  }

  @Component
  static class Track {
    final Array<Vector2> points = new Array<>();
    final IntArray bounces = new IntArray();
  }

  @Resource
  static class Arena {
    final Rectangle walls = new Rectangle(0, 0, 20, 20);
    int bounces;
  }

  static final class Physics {
    @ForEach
    static void move(
        Transform transform, Movement movement, Bounds bounds, Track track, Time time) {
      transform.position.mulAdd(movement.velocity, time.delta());
      bounds.box.setCenter(transform.position);
      track.points.add(transform.position.cpy());
    }

    @ForEach
    static void bounce(Bounds bounds, Movement movement, Tint tint, Track track, Arena arena) {
      if (!arena.walls.contains(bounds.box)) {
        movement.velocity.scl(-1);
        tint.color.mul(0.9f, 0.8f, 1, 1);
        track.bounces.add(track.points.size);
        arena.bounces++;
      }
    }
  }

  @Ecs
  interface Game extends World {
    @Schedule(Physics.class)
    void update(float delta);
  }

  private final List<Entity> balls = new ArrayList<>();

  AshleyGameTest() {
    super(Game.class);
  }

  @Override
  protected WorldBuilder<Game> builder() {
    return super.builder().requireSaveable();
  }

  @BeforeEach
  void startGame() {
    balls.addAll(
        world.spawnMany(5, new Transform(), new Movement(), new Bounds(), new Tint(), new Track()));
    for (int i = 0; i < balls.size(); i++) {
      world.get(balls.get(i), Transform.class).position.set(10, 10);
      world.get(balls.get(i), Movement.class).velocity.set(3 + i, 7 - 3 * i);
    }
    play(world);
  }

  /** What a player would see over the next frames. */
  private List<Object> play(Game game) {
    List<Object> seen = new ArrayList<>();
    for (int frame = 0; frame < 30; frame++) {
      seen.add(game.checksum());
      game.update(0.1f);
    }
    for (Entity ball : balls) {
      seen.add(new Rectangle(game.get(ball, Bounds.class).box));
      seen.add(game.get(ball, Tint.class).color.cpy());
      seen.add(game.get(ball, Track.class).points + " " + game.get(ball, Track.class).bounces);
    }
    seen.add(game.resource(Arena.class).bounces);
    return seen;
  }

  @Test
  void rewindsToTheSameFuture() {
    Arena arena = world.resource(Arena.class);
    int bounces = arena.bounces;
    Snapshot before = world.snapshot();
    List<Object> future = play(world);
    assertThat(arena.bounces).isGreaterThan(bounces);

    world.restore(before);

    assertThat(arena.bounces).isEqualTo(bounces);
    assertThat(play(world)).isEqualTo(future);
  }

  @ParameterizedTest
  @EnumSource(Format.class)
  void loadsToTheSameFuture(Format format) {
    Game loaded = format.load(open(builder()), format.save(world));

    assertThat(play(loaded)).isEqualTo(play(world));
  }

  @Test
  void jsonNamesTheFields() {
    assertThat(Saves.saveJson(world).replaceAll("\\s", ""))
        .contains("\"scale\":{\"x\":1.0,\"y\":1.0}");
  }
}
