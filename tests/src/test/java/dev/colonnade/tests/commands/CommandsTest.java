package dev.colonnade.tests.commands;

import static com.google.common.truth.Truth.assertThat;
import static dev.colonnade.tests.support.Internals.MAX_ROWS;
import static dev.colonnade.tests.support.Refusals.assertBadState;

import dev.colonnade.Commands;
import dev.colonnade.Entity;
import dev.colonnade.tests.commands.Components.Coin;
import dev.colonnade.tests.commands.Components.Coins;
import dev.colonnade.tests.commands.Components.Mint;
import dev.colonnade.tests.commands.Components.Owner;
import dev.colonnade.tests.commands.Components.Shiny;
import dev.colonnade.tests.commands.Components.Weather;
import dev.colonnade.tests.support.WorldTest;
import java.util.List;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;

final class CommandsTest extends WorldTest<Mint> {
  CommandsTest() {
    super(Mint.class);
  }

  private void play(Consumer<Commands> work) {
    script().commands(work);
    world.play();
  }

  @Test
  void areAppliedRightAfterTheirSystem() {
    play(
        commands -> {
          commands.spawn(new Coin(1));
          commands.setResource(new Weather("rain"));
          assertThat(world.entityCount()).isEqualTo(0);
          assertThat(world.resource(Weather.class).sky()).isEqualTo("clear");
        });
    assertThat(logged()).containsExactly(1, "rain").inOrder();
  }

  @Test
  void spawnReturnsTheRealEntityWhichIsAliveOnceApplied() {
    Entity purse = world.spawn();
    play(
        commands -> {
          Entity coin = commands.spawn(new Coin(5));
          assertThat(world.isAlive(coin)).isFalse();
          commands.set(purse, new Owner(coin));
          commands.set(coin, new Shiny());
          commands.setParent(coin, purse);
        });

    Entity coin = world.get(purse, Owner.class).entity();
    assertThat(world.get(coin, Coin.class)).isEqualTo(new Coin(5));
    assertThat(world.has(coin, Shiny.class)).isTrue();
    assertThat(world.parent(coin)).isEqualTo(purse);
  }

  @Test
  void entityCanBeDespawnedByTheSystemThatSpawnedIt() {
    play(
        commands -> {
          Entity coin = commands.spawn(new Coin(5));
          assertThat(commands.despawn(coin)).isTrue();
          assertThat(commands.despawn(coin)).isFalse();
        });
    assertThat(world.entityCount()).isEqualTo(0);
  }

  @Test
  void onlyOnePlayerTakesTheCoin() {
    Entity coin = world.spawn(new Coin(1));
    world.spawn(new Owner(coin));
    world.grab();

    assertThat(logged()).containsExactly(true, false, false).inOrder();
    assertThat(world.entityCount()).isEqualTo(1);
    assertThat(world.spawn().index()).isNotEqualTo(world.spawn().index());
  }

  @Test
  void removeThenSetLeavesTheNewValue() {
    Entity coin = world.spawn(new Coin(1));
    play(
        commands -> {
          commands.remove(coin, Coin.class);
          commands.set(coin, new Coin(2));
        });
    assertThat(world.get(coin, Coin.class)).isEqualTo(new Coin(2));
  }

  @Test
  void setThenRemoveLeavesNothing() {
    Entity coin = world.spawn(new Coin(1));
    play(
        commands -> {
          commands.set(coin, new Coin(2));
          commands.remove(coin, Coin.class);
        });
    assertThat(world.has(coin, Coin.class)).isFalse();
  }

  @Test
  void commandsOnADeadEntityAreDroppedAndLaterOnesRun() {
    Entity first = world.spawn(new Coin(1));
    Entity second = world.spawn(new Coin(2));
    Entity bystander = world.spawn();
    play(
        commands -> {
          commands.remove(first, Coin.class);
          commands.despawn(first);
          commands.despawn(second);
          commands.set(second, new Shiny());
          commands.remove(second, Coin.class);
          commands.setParent(second, bystander);
          commands.set(bystander, new Shiny());
        });

    assertThat(world.select()).containsExactly(bystander);
    assertThat(world.has(bystander, Shiny.class)).isTrue();
    assertThat(world.children(bystander)).isEmpty();
  }

  @Test
  void argumentsAreTakenAtTheCall() {
    play(
        commands -> {
          Object[] reused = {new Coin(1)};
          commands.spawn(reused);
          reused[0] = new Coin(2);
          commands.spawn(reused);
        });
    assertThat(world.query(Coins.class).stream().map(Coins::coin))
        .containsExactly(new Coin(1), new Coin(2));
  }

  @Test
  void despawningWhileIteratingThreeChunksVisitsEachOnce() {
    List<Entity> coins = world.spawnMany(2 * MAX_ROWS + 5, new Coin(1), new Owner(Entity.NONE));
    Entity current = coins.get(MAX_ROWS);
    Entity earlier = coins.get(0);
    Entity later = coins.get(2 * MAX_ROWS + 4);
    world.set(current, new Owner(current));
    world.set(coins.get(MAX_ROWS + 1), new Owner(earlier));
    world.set(coins.get(MAX_ROWS + 2), new Owner(later));
    world.purge();

    assertThat(logged()).containsExactlyElementsIn(coins);
    assertThat(coins.stream().filter(coin -> !world.isAlive(coin)))
        .containsExactly(current, earlier, later);
  }

  @Test
  void commandsKeptPastTheirSystemAreRefused() {
    AtomicReference<Commands> kept = new AtomicReference<>();
    play(kept::set);
    assertBadState(() -> kept.get().spawn(new Coin(1)), "Commands");
  }

  @Test
  void systemThatTakesTheWorldChangesItAtOnce() {
    script()
        .direct(
            inner -> {
              assertThat(inner).isSameInstanceAs(world);
              Entity coin = inner.spawn(new Coin(1));
              assertThat(inner.isAlive(coin)).isTrue();
              inner.clear();
              inner.spawnMany(3, new Coin(2));
              inner.trim();
              inner.setResource(new Weather("fog"));
            });
    world.play();
    assertThat(logged()).containsExactly(3, "fog").inOrder();
  }

  @Test
  void waitingCommandsSurviveAClearAndATrim() {
    world.spawnMany(100, new Coin(0));
    world.reset();

    assertThat(world.get((Entity) logged().get(0), Coin.class)).isEqualTo(new Coin(1));
    assertThat(world.query(Coins.class).stream().map(row -> row.coin().worth()))
        .containsExactly(3, 1, 2)
        .inOrder();
  }
}
