package dev.colonnade.tests.rollback;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.colonnade.Cause;
import dev.colonnade.Commands;
import dev.colonnade.Entity;
import dev.colonnade.EventReader;
import dev.colonnade.EventWriter;
import dev.colonnade.Snapshot;
import dev.colonnade.World;
import dev.colonnade.annotations.Component;
import dev.colonnade.annotations.Ecs;
import dev.colonnade.annotations.Event;
import dev.colonnade.annotations.OnAdd;
import dev.colonnade.annotations.OnRemove;
import dev.colonnade.annotations.Once;
import dev.colonnade.annotations.Resource;
import dev.colonnade.annotations.Schedule;
import dev.colonnade.tests.support.Internals;
import dev.colonnade.tests.support.Log;
import dev.colonnade.tests.support.WorldTest;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import org.junit.jupiter.api.Test;

/** Hooks that own objects outside the world follow a rollback. */
class RollbackHooksTest extends WorldTest<RollbackHooksTest.Game> {
  static final class Body {}

  @Resource(saved = false)
  static final class Physics {
    final Set<Body> bodies = new HashSet<>();
    boolean broken;
  }

  @Component(saved = false)
  record Rigid(Body body) {}

  @Component
  record Loud() {}

  @Component
  record Dust() {}

  @Event
  record Noise() {}

  static final class Owners {
    private Owners() {}

    @OnAdd(Rigid.class)
    static void create(MutableRigid rigid, Cause unused, Physics physics) {
      rigid.body(new Body());
      physics.bodies.add(rigid.body());
      if (physics.broken) {
        throw new ArithmeticException("broken");
      }
    }

    @OnRemove(Rigid.class)
    static void destroy(Rigid rigid, Cause unused, Physics physics) {
      assertThat(physics.bodies.remove(rigid.body())).isTrue();
    }

    @OnAdd(Loud.class)
    static void arrive(Entity self, Cause unused, Commands commands, EventWriter<Noise> noises) {
      commands.setParent(commands.spawn(new Dust()), self);
      noises.send(new Noise());
    }

    @OnRemove(Loud.class)
    static void leave(Cause unused, Commands commands, EventWriter<Noise> noises) {
      commands.spawn(new Dust());
      noises.send(new Noise());
    }

    @Once
    static void listen(EventReader<Noise> noises, Log log) {
      noises.forEach(log::add);
    }
  }

  @Ecs
  interface Game extends World {
    @Schedule(Owners.class)
    void update();
  }

  RollbackHooksTest() {
    super(Game.class);
  }

  @Test
  void bodiesFollowARollbackOverASpawnAndADespawn() {
    Entity kept = world.spawn(new Rigid(null));
    Entity ended = world.spawn(new Rigid(null));
    Body keptBody = world.get(kept, Rigid.class).body();
    Snapshot snapshot = world.snapshot();
    world.despawn(ended);
    world.spawn(new Rigid(null));

    world.restore(snapshot);

    assertThat(physics().bodies).containsExactly(keptBody, world.get(ended, Rigid.class).body());
  }

  @Test
  void eachHolderOwnsOneLivingBodyWhateverIsRestored() {
    Random random = new Random(7);
    List<Snapshot> ring =
        new ArrayList<>(List.of(world.snapshot(), world.snapshot(), world.snapshot()));
    for (int i = 0; i < 3000; i++) {
      List<Entity> all = world.select().stream().toList();
      Entity any = all.isEmpty() ? world.spawn() : all.get(random.nextInt(all.size()));
      switch (random.nextInt(8)) {
        case 0 -> world.spawn(new Rigid(null));
        case 1 -> world.despawn(any);
        case 2 -> world.remove(any, Rigid.class);
        case 3 -> world.set(any, random.nextBoolean() ? new Dust() : new Rigid(null));
        case 4 -> world.snapshot(ring.get(random.nextInt(3)));
        case 5 -> world.restore(ring.get(random.nextInt(3)));
        case 6 -> world.trim();
        default -> world.update();
      }
      assertThat(physics().bodies)
          .containsExactlyElementsIn(
              world.select(Rigid.class).stream()
                  .map(own -> world.get(own, Rigid.class).body())
                  .toList());
    }
  }

  @Test
  void commandsAndEventsOfARestoreAreDiscarded() {
    Entity loud = world.spawn(new Loud());
    world.update();
    Snapshot snapshot = world.snapshot();
    long checksum = world.checksum();
    long nextId = Internals.nextId(world);
    world.despawn(loud);
    world.spawn(new Loud());
    logged();

    world.restore(snapshot);
    world.update();

    assertThat(world.checksum()).isEqualTo(checksum);
    assertThat(Internals.nextId(world)).isEqualTo(nextId);
    assertThat(logged()).isEmpty();
  }

  @Test
  void hookThatThrowsDoesNotStopARestore() {
    List<Entity> both = List.of(world.spawn(new Rigid(null)), world.spawn(new Rigid(null)));
    Snapshot snapshot = world.snapshot();
    world.clear();
    physics().broken = true;

    assertThrows(ArithmeticException.class, () -> world.restore(snapshot));

    assertThat(world.select(Rigid.class)).containsExactlyElementsIn(both);
    assertThat(physics().bodies).hasSize(2);
  }

  private Physics physics() {
    return world.resource(Physics.class);
  }
}
