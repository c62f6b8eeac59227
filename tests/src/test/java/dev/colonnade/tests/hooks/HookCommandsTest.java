package dev.colonnade.tests.hooks;

import static com.google.common.truth.Truth.assertThat;
import static dev.colonnade.tests.support.Refusals.assertBadState;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.colonnade.Commands;
import dev.colonnade.Entity;
import dev.colonnade.tests.hooks.Components.Body;
import dev.colonnade.tests.hooks.Components.Hooked;
import dev.colonnade.tests.hooks.Components.Label;
import dev.colonnade.tests.hooks.Components.Paint;
import dev.colonnade.tests.hooks.Components.Trap;
import dev.colonnade.tests.support.Log;
import dev.colonnade.tests.support.WorldTest;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.function.Executable;

final class HookCommandsTest extends WorldTest<Hooked> {
  private final ArithmeticException failure = new ArithmeticException("on purpose");

  HookCommandsTest() {
    super(Hooked.class);
  }

  private void fail(Entity self, Commands commands) {
    throw failure;
  }

  private void assertFails(Executable call) {
    assertThat(assertThrows(ArithmeticException.class, call)).isSameInstanceAs(failure);
  }

  @Test
  void chainOfHooksIsDoneBeforeTheNextSystem() {
    Entity victim = world.spawn();
    Entity middle = world.spawn();
    Trap second = Trap.onAdd((self, commands) -> commands.despawn(victim));
    Entity first = world.spawn(Trap.onRemove((self, commands) -> commands.set(middle, second)));
    script()
        .commands(commands -> commands.remove(first, Trap.class))
        .direct(inner -> inner.resource(Log.class).add(inner.isAlive(victim)));
    world.play();
    assertThat(logged()).containsExactly(false);
  }

  @Test
  void hooksCommandsRunBeforeTheNextCommand() {
    Trap inner = Trap.onAdd((self, commands) -> commands.spawn(new Body(1)));
    Trap outer =
        Trap.onAdd(
            (self, commands) -> {
              commands.spawn(inner);
              commands.spawn(new Body(2));
            });
    script()
        .commands(
            commands -> {
              commands.spawn(outer);
              commands.spawn(new Body(3));
            });
    world.play();
    assertThat(logged()).containsExactly("+body 1", "+body 2", "+body 3").inOrder();
  }

  @Test
  void directCallReturnsWithItsHooksCommandsApplied() {
    Entity entity =
        world.spawn(Trap.onAdd((self, commands) -> commands.set(self, new Label("done"))));
    assertThat(world.get(entity, Label.class)).isEqualTo(new Label("done"));
  }

  @Test
  void removalHookCannotReviveTheDyingEntity() {
    Entity dying =
        world.spawn(
            new Body(1),
            Trap.onRemove(
                (self, commands) -> {
                  commands.set(self, new Paint(1), new Body(2));
                  commands.remove(self, Body.class);
                  commands.despawn(self);
                }));
    logged();
    world.despawn(dying);

    assertThat(world.entityCount()).isEqualTo(0);
    assertThat(logged()).containsExactly("-body 1");
  }

  @Test
  void longChainOfRemovalsNeedsNoStack() {
    Entity head = Entity.NONE;
    for (int i = 0; i < 200_000; i++) {
      Entity next = head;
      head = world.spawn(Trap.onRemove((self, commands) -> commands.despawn(next)));
    }
    world.despawn(head);
    assertThat(world.entityCount()).isEqualTo(0);
  }

  @Test
  void addHookSpawnsDuringSpawnMany() {
    List<Entity> extras = new ArrayList<>();
    world.spawnMany(7).forEach(world::despawn);
    List<Entity> all =
        new ArrayList<>(
            world.spawnMany(100, Trap.onAdd((self, commands) -> extras.add(commands.spawn()))));
    all.addAll(extras);

    assertThat(all).hasSize(200);
    assertThat(world.select()).containsExactlyElementsIn(all);
  }

  @Test
  void hookDespawnsAnEntityThatABulkChangeHasYetToReach() {
    List<Entity> pair = world.spawnMany(2, new Body(1));
    world.set(pair.get(0), Trap.onRemove((self, commands) -> commands.despawn(pair.get(1))));
    world.set(pair.get(1), Trap.onRemove((self, commands) -> commands.despawn(pair.get(0))));
    logged();
    world.select(Trap.class).remove(Trap.class);

    assertThat(world.entityCount()).isEqualTo(0);
    assertThat(logged()).containsExactly("-body 1", "-body 1");
  }

  @Test
  void removalHooksCommandsAreDiscardedInClearAndClose() {
    Trap respawning = Trap.onRemove((self, commands) -> commands.spawn(new Body(1)));
    Log log = world.resource(Log.class);
    world.spawn(respawning);
    world.clear();
    world.play();
    assertThat(world.entityCount()).isEqualTo(0);

    world.spawn(respawning);
    world.close();
    assertThat(log.take()).isEmpty();
  }

  @Test
  void endlessCascadeEndsInAnErrorAndAValidWorld() {
    Trap stubborn =
        new Trap(
            (self, commands) -> commands.remove(self, Trap.class),
            (self, commands) -> commands.set(self, world.get(self, Trap.class)));
    assertBadState(() -> world.spawn(stubborn), "hook", "Trap");

    world.spawn(new Body(1));
    assertThat(logged()).containsExactly("+body 1");
  }

  @Test
  void directStructuralChangeFromAHookIsRefused() {
    assertBadState(
        () -> world.spawn(Trap.onAdd((self, commands) -> world.despawn(self))), "Commands");
    assertThat(world.entityCount()).isEqualTo(1);
  }

  @Test
  void throwingHookLetsTheQueueFinishAndNothingReplays() {
    script()
        .commands(
            commands -> {
              commands.spawn(new Body(1));
              commands.spawn(new Body(2), Trap.onAdd(this::fail));
              commands.spawn(new Body(3));
            });
    assertFails(world::play);
    assertThat(logged()).containsExactly("+body 1", "+body 2", "+body 3").inOrder();

    world.play();
    assertThat(logged()).isEmpty();
    assertThat(world.entityCount()).isEqualTo(3);
  }

  @Test
  void throwingHookLetsLateCommandsFinish() {
    script()
        .late(
            late -> {
              late.spawn(Trap.onAdd(this::fail));
              late.spawn(new Body(1));
            });
    assertFails(world::play);
    assertThat(logged()).containsExactly("+body 1");
  }

  @Test
  void throwingHookLetsTheOperationFinish() {
    List<Consumer<Entity>> operations =
        List.of(
            world::despawn, e -> world.select().despawn(), e -> world.clear(), e -> world.close());
    Log log = world.resource(Log.class);
    for (Consumer<Entity> operation : operations) {
      Entity root = world.spawn(new Body(1), Trap.onRemove(this::fail));
      world.setParent(world.spawn(new Body(2), Trap.onRemove(this::fail)), root);
      log.take();

      assertFails(() -> operation.accept(root));
      assertThat(log.take()).containsExactly("-body 1", "-body 2");
    }
    assertBadState(world::spawn, "closed");
  }

  @Test
  void throwingAddHookLeavesAllOfABulkSpawn() {
    assertFails(() -> world.spawnMany(3, Trap.onAdd(this::fail)));
    assertThat(world.select(Trap.class).count()).isEqualTo(3);
  }
}
