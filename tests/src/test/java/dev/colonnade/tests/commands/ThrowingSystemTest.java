package dev.colonnade.tests.commands;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.colonnade.Entity;
import dev.colonnade.tests.commands.Components.Coin;
import dev.colonnade.tests.commands.Components.Mint;
import dev.colonnade.tests.support.WorldTest;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

final class ThrowingSystemTest extends WorldTest<Mint> {
  private final ArithmeticException failure = new ArithmeticException("on purpose");

  ThrowingSystemTest() {
    super(Mint.class);
  }

  private void playAndFail() {
    assertThat(assertThrows(ArithmeticException.class, world::play)).isSameInstanceAs(failure);
  }

  @Test
  void losesItsCommandsAndTheStepsLateCommandsForGood() {
    Entity coin = world.spawn(new Coin(1));
    List<Entity> promised = new ArrayList<>();
    script()
        .late(late -> late.spawn(new Coin(2)))
        .commands(
            commands -> {
              promised.add(commands.spawn(new Coin(3)));
              commands.despawn(coin);
              throw failure;
            });
    playAndFail();
    assertThat(logged()).isEmpty();

    world.play();
    assertThat(world.select()).containsExactly(coin);
    assertThat(world.spawnMany(3)).containsNoneIn(promised);
    assertThat(world.isAlive(promised.get(0))).isFalse();
  }

  @Test
  void discardedDespawnCanBeQueuedAgain() {
    Entity coin = world.spawn(new Coin(1));
    script()
        .commands(
            commands -> {
              commands.despawn(coin);
              throw failure;
            });
    playAndFail();

    world.grab();
    assertThat(logged()).containsExactly(true, false).inOrder();
  }

  @Test
  void keepsTheCommandsOfEarlierSystems() {
    script()
        .commands(commands -> commands.spawn(new Coin(1)))
        .direct(
            inner -> {
              throw failure;
            });
    playAndFail();
    assertThat(world.select(Coin.class).count()).isEqualTo(1);
  }

  @Test
  void errorAlsoArrivesUnwrappedAndLeavesTheWorldUsable() {
    script()
        .commands(
            commands -> {
              throw new StackOverflowError();
            });
    assertThrows(StackOverflowError.class, world::play);

    world.spawn(new Coin(1));
    world.play();
    assertThat(logged()).containsExactly(1, "clear").inOrder();
  }
}
