package dev.colonnade.tests.quickstart;

import static com.google.common.truth.Truth.assertThat;

import dev.colonnade.Entity;
import dev.colonnade.Time;
import dev.colonnade.tests.support.Layout;
import dev.colonnade.tests.support.WorldTest;
import org.junit.jupiter.api.Test;

/** The smallest whole program, with each type in its own file. */
final class WholeProgramTest extends WorldTest<Game> {
  WholeProgramTest() {
    super(Game.class);
  }

  @Test
  void createGivesARunningWorld() {
    try (Game game = layout == Layout.CHUNKED ? ChunkedGame.create() : AggregatedGame.create()) {
      Entity ship = game.spawn(new Position(0, 0), new Velocity(1, 2));
      game.update(1f / 60);
      Position now = game.get(ship, Position.class);

      assertThat(now).isEqualTo(new Position(1f / 60, 2f / 60));
    }
  }

  @Test
  void frozenEntityStaysWhereItIs() {
    Entity ship = world.spawn(new Position(3, 4), new Velocity(1, 2), new Frozen());
    world.update(1);
    assertThat(world.get(ship, Position.class)).isEqualTo(new Position(3, 4));
  }

  @Test
  void entityExpiresWhenItsLifetimeIsUsedUp() {
    Entity spark = world.spawn(new Lifetime(1));
    world.update(0.5f);
    assertThat(world.get(spark, Lifetime.class)).isEqualTo(new Lifetime(0.5f));
    world.update(0.5f);
    assertThat(world.isAlive(spark)).isFalse();
  }

  @Test
  void systemCanBeCalledWithoutAWorld() {
    MutablePosition position = MutablePosition.of(new Position(1, 1));
    Motion.move(position, new Velocity(2, 4), Time.of(0.5f));
    assertThat(position.get()).isEqualTo(new Position(2, 3));
  }
}
