package dev.colonnade.tests.commands;

import static com.google.common.truth.Truth.assertThat;

import dev.colonnade.Entity;
import dev.colonnade.tests.commands.Components.Coin;
import dev.colonnade.tests.commands.Components.Coins;
import dev.colonnade.tests.commands.Components.Mint;
import dev.colonnade.tests.commands.Components.Shiny;
import dev.colonnade.tests.commands.Components.Weather;
import dev.colonnade.tests.support.WorldTest;
import org.junit.jupiter.api.Test;

final class LateCommandsTest extends WorldTest<Mint> {
  LateCommandsTest() {
    super(Mint.class);
  }

  @Test
  void areAppliedWhenTheStepEnds() {
    script()
        .late(
            late -> {
              late.spawn(new Coin(1));
              late.setResource(new Weather("rain"));
            });
    world.play();
    world.play();
    assertThat(logged()).containsExactly(0, "clear", 1, "rain").inOrder();
  }

  @Test
  void areAppliedInSystemOrderThenIterationOrder() {
    world.spawnEach(3, i -> new Object[] {new Coin(i)});
    world.mint();
    assertThat(world.query(Coins.class).stream().map(row -> row.coin().worth()))
        .containsExactly(0, 1, 2, 10, 11, 12, 100)
        .inOrder();
  }

  @Test
  void winOverTheCommandsOfALaterSystem() {
    Entity coin = world.spawn();
    script()
        .late(late -> late.set(coin, new Coin(1)))
        .commands(commands -> commands.set(coin, new Coin(2)));
    world.play();
    assertThat(world.get(coin, Coin.class)).isEqualTo(new Coin(1));
  }

  @Test
  void removeDespawnAndSetParent() {
    Entity purse = world.spawn(new Shiny());
    Entity coin = world.spawn(new Coin(1));
    Entity spent = world.spawn(new Coin(2));
    script()
        .late(
            late -> {
              late.despawn(spent);
              late.despawn(spent);
              late.remove(purse, Shiny.class);
              late.setParent(coin, purse);
            });
    world.play();

    assertThat(world.select().without(Shiny.class)).containsExactly(purse, coin);
    assertThat(world.children(purse)).containsExactly(coin);
  }

  @Test
  void areDroppedIfALaterSystemDespawnedTheEntity() {
    Entity coin = world.spawn();
    script()
        .late(late -> late.set(coin, new Coin(1)))
        .commands(commands -> commands.despawn(coin))
        .direct(inner -> inner.spawn());
    world.play();
    assertThat(world.select(Coin.class)).isEmpty();
  }
}
