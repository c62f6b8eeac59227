package dev.colonnade.tests.commands;

import dev.colonnade.Commands;
import dev.colonnade.Entity;
import dev.colonnade.LateCommands;
import dev.colonnade.Query;
import dev.colonnade.World;
import dev.colonnade.annotations.Component;
import dev.colonnade.annotations.Ecs;
import dev.colonnade.annotations.ForEach;
import dev.colonnade.annotations.Maybe;
import dev.colonnade.annotations.Once;
import dev.colonnade.annotations.Resource;
import dev.colonnade.annotations.Row;
import dev.colonnade.annotations.Schedule;
import dev.colonnade.annotations.With;
import dev.colonnade.tests.support.Log;
import dev.colonnade.tests.support.Script;

final class Components {
  private Components() {}

  @Component
  record Coin(int worth) {}

  @Component
  record Shiny() {}

  @Component
  record Owner(Entity entity) {}

  @Resource
  record Weather(String sky) {
    Weather() {
      this("clear");
    }
  }

  static final class Census {
    @Once
    static void count(Query<Coins> coins, Weather weather, Log log) {
      log.add(coins.count(), weather.sky());
    }
  }

  @Row
  record Coins(Coin coin) {}

  /** Tries to take every coin. */
  static final class Players {
    @ForEach
    @With(Coin.class)
    static void first(Entity coin, Commands commands, Log log) {
      log.add(commands.despawn(coin), commands.despawn(coin));
    }

    @ForEach
    @With(Owner.class)
    static void second(Owner owner, Commands commands, Log log) {
      log.add(commands.despawn(owner.entity()));
    }
  }

  static final class Minting {
    @ForEach
    static void copy(Coin coin, LateCommands late) {
      late.spawn(new Coin(coin.worth() + 10));
    }

    @Once
    static void bonus(LateCommands late) {
      late.spawn(new Coin(100));
    }
  }

  /** Visits each coin, and despawns whom it owns. */
  static final class Purge {
    @ForEach
    @With(Coin.class)
    static void visit(Entity self, @Maybe Owner owner, Commands commands, Log log) {
      log.add(self);
      if (owner != null) {
        commands.despawn(owner.entity());
      }
    }
  }

  static final class Resetting {
    @Once
    static void reset(World world, Commands commands, LateCommands late, Log log) {
      log.add(commands.spawn(new Coin(1)));
      late.spawn(new Coin(2));
      world.clear();
      world.trim();
      world.spawn(new Coin(3));
    }
  }

  @Ecs
  interface Mint extends World {
    @Schedule(Resetting.class)
    void reset();

    @Schedule({Script.Player.class, Census.class})
    void play();

    @Schedule(Players.class)
    void grab();

    @Schedule(Minting.class)
    void mint();

    @Schedule(Purge.class)
    void purge();
  }
}
