package dev.colonnade.tests.causes;

import static com.google.common.truth.Truth.assertThat;

import dev.colonnade.Cause;
import dev.colonnade.Entity;
import dev.colonnade.World;
import dev.colonnade.annotations.Component;
import dev.colonnade.annotations.Ecs;
import dev.colonnade.annotations.Exclusive;
import dev.colonnade.annotations.Maybe;
import dev.colonnade.annotations.OnAdd;
import dev.colonnade.annotations.OnRemove;
import dev.colonnade.annotations.OnReplace;
import dev.colonnade.annotations.Schedule;
import dev.colonnade.tests.support.Log;
import dev.colonnade.tests.support.Script;
import dev.colonnade.tests.support.WorldTest;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import org.junit.jupiter.api.Test;

class CauseTest extends WorldTest<CauseTest.Game> {
  @Component
  record Hum(int pitch) {}

  /** It has a replace hook, and add and remove hooks with and without a cause. */
  @Component(sparse = true)
  record Glow(int level) {}

  @Exclusive
  sealed interface Mood {}

  @Component
  record Calm() implements Mood {}

  @Component
  record Angry() implements Mood {}

  @Component
  record Amulet() {}

  @Component
  record Health(int points) {}

  static final class Told {
    private Told() {}

    @OnAdd(Hum.class)
    static void start(Hum hum, Cause cause, Log log) {
      log.add("+" + hum.pitch() + " " + cause);
    }

    @OnRemove(Hum.class)
    static void stop(Cause cause, Hum hum, Log log) {
      log.add("-" + hum.pitch() + " " + cause);
    }

    @OnAdd(Glow.class)
    static void light(Glow glow, Cause cause, Log log) {
      log.add("+" + glow.level() + " " + cause);
    }

    @OnRemove(Glow.class)
    static void dim(Glow glow, Cause cause, Log log) {
      log.add("-" + glow.level() + " " + cause);
    }

    @OnAdd(Mood.class)
    static void enter(Mood mood, Cause cause, Log log) {
      log.add("+" + mood + " " + cause);
    }

    @OnRemove(Mood.class)
    static void leave(Mood mood, Cause cause, Log log) {
      log.add("-" + mood + " " + cause);
    }

    @OnAdd(Amulet.class)
    static void bless(@Maybe MutableHealth health, Cause cause) {
      if (health != null && cause != Cause.LOADED && cause != Cause.RESTORED) {
        health.addPoints(10);
      }
    }
  }

  static final class Untold {
    private Untold() {}

    @OnReplace(Glow.class)
    static void change(Glow glow, Log log) {
      log.add("replace " + glow.level());
    }

    @OnAdd(Glow.class)
    static void add(Log log) {
      log.add("plain add");
    }

    @OnRemove(Glow.class)
    static void remove(Log log) {
      log.add("plain remove");
    }
  }

  @Ecs(hooks = {Told.class, Untold.class})
  interface Game extends World {
    @Schedule(Script.Player.class)
    void update();
  }

  CauseTest() {
    super(Game.class);
  }

  @Test
  void directCallsGiveTheirCauses() {
    Entity entity = world.spawn(new Hum(1));
    world.set(entity, new Hum(1));
    world.set(entity, new Hum(2));
    world.remove(entity, Hum.class);
    world.set(entity, new Hum(3));
    Entity parent = world.spawn();
    world.setParent(entity, parent);
    world.despawn(parent);

    assertThat(logged())
        .containsExactly(
            "+1 SPAWNED", "-1 REPLACED", "+2 REPLACED", "-2 REMOVED", "+3 ADDED", "-3 DESPAWNED")
        .inOrder();
  }

  @Test
  void commandsGiveTheSameCauses() {
    script()
        .commands(
            commands -> {
              Entity entity = commands.spawn(new Hum(1));
              commands.set(entity, new Hum(2));
              commands.remove(entity, Hum.class);
              commands.set(entity, new Hum(3));
              commands.despawn(entity);
            });
    world.update();

    assertThat(logged())
        .containsExactly(
            "+1 SPAWNED", "-1 REPLACED", "+2 REPLACED", "-2 REMOVED", "+3 ADDED", "-3 DESPAWNED")
        .inOrder();
  }

  @Test
  void bulkChangesGiveTheSameCauses() {
    world.spawnMany(1, new Hum(1));
    world.select().set(new Hum(2));
    world.select().remove(Hum.class);
    world.select().set(new Hum(3));
    world.select().despawn();

    assertThat(logged())
        .containsExactly(
            "+1 SPAWNED", "-1 REPLACED", "+2 REPLACED", "-2 REMOVED", "+3 ADDED", "-3 DESPAWNED")
        .inOrder();
  }

  @Test
  void clearAndCloseBothClear() {
    Log log = world.resource(Log.class);
    world.spawn(new Hum(1));
    world.clear();
    world.spawn(new Hum(2));
    world.close();

    assertThat(log.take())
        .containsExactly("+1 SPAWNED", "-1 CLEARED", "+2 SPAWNED", "-2 CLEARED")
        .inOrder();
  }

  @Test
  void loadAndMergeSaySo() {
    Entity entity = world.spawn(new Hum(1));
    byte[] file = save();
    world.set(entity, new Hum(2));
    logged();

    world.load(new ByteArrayInputStream(file));
    world.merge(new ByteArrayInputStream(file));

    assertThat(logged()).containsExactly("-2 LOADED", "+1 LOADED", "+1 LOADED").inOrder();
  }

  @Test
  void bonusDoesNotStackAcrossLoads() {
    Entity hero = world.spawn(new Health(5), new Amulet());

    for (int i = 0; i < 3; i++) {
      world.load(new ByteArrayInputStream(save()));
    }

    assertThat(world.get(hero, Health.class)).isEqualTo(new Health(15));
  }

  @Test
  void replaceHookSilencesOnlyHooksWithoutACause() {
    Entity entity = world.spawn(new Glow(1));
    assertThat(logged()).containsExactly("+1 SPAWNED", "plain add").inOrder();

    world.set(entity, new Glow(2));
    assertThat(logged()).containsExactly("replace 1", "-1 REPLACED", "+2 REPLACED").inOrder();

    world.set(entity, new Glow(2));
    assertThat(logged()).containsExactly("replace 2");
  }

  @Test
  void anotherMemberOfTheFamilyReplaces() {
    world.set(world.spawn(new Calm()), new Angry());

    assertThat(logged())
        .containsExactly("+Calm[] SPAWNED", "-Calm[] REPLACED", "+Angry[] REPLACED")
        .inOrder();
  }

  @Test
  void restoreTellsOnlyHooksWithACauseAndOnlyOfWhatComesOrGoes() {
    Entity kept = world.spawn(new Hum(1), new Calm());
    Entity ended = world.spawn(new Glow(2));
    var snapshot = world.snapshot();
    world.set(kept, new Hum(9), new Angry());
    world.despawn(ended);
    world.spawn(new Glow(3));
    logged();

    world.restore(snapshot);
    assertThat(logged())
        .containsExactly("-Angry[] RESTORED", "-3 RESTORED", "+Calm[] RESTORED", "+2 RESTORED")
        .inOrder();

    world.restore(snapshot);
    assertThat(logged()).isEmpty();
  }

  private byte[] save() {
    ByteArrayOutputStream file = new ByteArrayOutputStream();
    world.save(file);
    return file.toByteArray();
  }
}
