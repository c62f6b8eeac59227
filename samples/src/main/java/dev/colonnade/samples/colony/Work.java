package dev.colonnade.samples.colony;

import dev.colonnade.Entity;
import dev.colonnade.Lookup;
import dev.colonnade.annotations.ForEach;
import dev.colonnade.annotations.Read;
import dev.colonnade.samples.colony.Colony.Equipment;
import dev.colonnade.samples.colony.Colony.Inventory;
import dev.colonnade.samples.colony.Colony.Position;
import dev.colonnade.samples.colony.Colony.Route;
import dev.colonnade.samples.colony.Colony.Slot;
import dev.colonnade.samples.colony.Colony.Stat;
import dev.colonnade.samples.colony.Colony.Stats;
import dev.colonnade.samples.colony.Colony.Stockpile;
import dev.colonnade.samples.colony.Loot.Drop;

/**
 * A settler's step, in order. A component that holds a collection counts as written unless it is
 * marked {@code @Read}.
 */
final class Work {
  private Work() {}

  @ForEach(parallel = true)
  static void walk(
      Entity self,
      MutablePosition at,
      @Read Route route,
      @Read Equipment equipment,
      @Read Lookup<Stats> stats) {
    Position stop = route.stops().getFirst();
    for (int left = total(Stat.SPEED, self, equipment, stats); left > 0; left--) {
      at.addX(Integer.signum(stop.x() - at.x()));
      at.addY(Integer.signum(stop.y() - at.y()));
    }
  }

  @ForEach(parallel = true)
  static void gather(
      Entity self,
      Position at,
      Inventory inventory,
      Dice dice,
      @Read Route route,
      @Read Equipment equipment,
      @Read Lookup<Stats> stats,
      @Read Lookup<Loot> loot) {
    Loot table = loot.find(equipment.in(Slot.HAND));
    if (table == null || at.equals(Colony.HOME) || !at.equals(route.stops().getFirst())) {
      return;
    }
    for (int left = total(Stat.SKILL, self, equipment, stats); left > 0; left--) {
      Drop drop = table.roll(dice);
      inventory.items.merge(drop.item(), drop.count(), Integer::sum);
    }
  }

  @ForEach
  static void unload(Position at, Inventory inventory, Stockpile stockpile) {
    if (at.equals(Colony.HOME)) {
      inventory.items.forEach((item, count) -> stockpile.items.merge(item, count, Integer::sum));
      inventory.items.clear();
    }
  }

  @ForEach(parallel = true)
  static void moveOn(Position at, Route route) {
    if (at.equals(route.stops().getFirst())) {
      route.stops().addLast(route.stops().removeFirst());
    }
  }

  /** A settler's own points, and those of its equipment. */
  private static int total(Stat stat, Entity settler, Equipment equipment, Lookup<Stats> stats) {
    int total = stats.get(settler).of(stat);
    for (Entity piece : equipment.pieces().values()) {
      Stats bonus = stats.find(piece);
      total += bonus == null ? 0 : bonus.of(stat);
    }
    return total;
  }
}
