package dev.colonnade.samples.colony;

import static java.util.Objects.requireNonNullElse;

import dev.colonnade.Commands;
import dev.colonnade.Entity;
import dev.colonnade.Index;
import dev.colonnade.Links;
import dev.colonnade.Lookup;
import dev.colonnade.annotations.ForEach;
import dev.colonnade.annotations.Maybe;
import dev.colonnade.annotations.Read;
import dev.colonnade.annotations.With;
import dev.colonnade.annotations.Without;
import dev.colonnade.samples.colony.Colony.Equipment;
import dev.colonnade.samples.colony.Colony.Inventory;
import dev.colonnade.samples.colony.Colony.Item;
import dev.colonnade.samples.colony.Colony.Member;
import dev.colonnade.samples.colony.Colony.Position;
import dev.colonnade.samples.colony.Colony.Route;
import dev.colonnade.samples.colony.Colony.Slot;
import dev.colonnade.samples.colony.Colony.Stat;
import dev.colonnade.samples.colony.Colony.Stats;
import dev.colonnade.samples.colony.Colony.Stockpile;
import dev.colonnade.samples.colony.Colony.Target;
import dev.colonnade.samples.colony.Colony.Tile;
import dev.colonnade.samples.colony.Colony.Treaty;
import dev.colonnade.samples.colony.Loot.Drop;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A settler's step, in order. A component that holds a collection counts as written unless it is
 * marked {@code @Read}.
 */
final class Work {
  private static final Tile BARE_GROUND = new Tile(0, Entity.NONE);

  private Work() {}

  @ForEach(parallel = true)
  @Without(Target.class)
  static void walk(
      Entity self,
      MutablePosition at,
      @Read Route route,
      @Read Equipment equipment,
      @Read Lookup<Stats> stats) {
    approach(at, route.stops().getFirst(), total(Stat.SPEED, self, equipment, stats));
  }

  // It is not parallel, because it looks up the component that it writes.
  @ForEach
  static void chase(
      Entity self,
      MutablePosition at,
      Target target,
      Lookup<Position> positions,
      @Read Equipment equipment,
      @Read Lookup<Stats> stats) {
    approach(at, positions.get(target.beast()), total(Stat.SPEED, self, equipment, stats));
  }

  /** Each hunter that has reached a beast wounds it, and those who are there share its meat. */
  @ForEach
  static void fight(
      Entity self,
      Position at,
      MutableBeast beast,
      Links<Target> hunters,
      Lookup<Position> positions,
      Lookup<Inventory> inventories,
      Commands commands) {
    List<Entity> arrived =
        hunters.to(self).stream().filter(hunter -> positions.get(hunter).equals(at)).toList();
    beast.addHealth(-arrived.size());
    if (beast.health() <= 0) {
      for (Entity hunter : arrived) {
        inventories.get(hunter).items.merge(Item.MEAT, beast.meat() / arrived.size(), Integer::sum);
      }
      commands.despawn(self);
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
      @Read Lookup<Loot> loot,
      @Maybe @Nullable Member member,
      @With(Tile.class) Index<Position> map,
      Lookup<Tile> tiles,
      Links<Treaty> treaties) {
    Loot table = loot.find(equipment.in(Slot.HAND));
    if (table == null || at.equals(Colony.HOME) || !at.equals(route.stops().getFirst())) {
      return;
    }
    Tile tile = requireNonNullElse(tiles.find(map.find(at)), BARE_GROUND);
    if (!isOpen(tile, member == null ? Entity.NONE : member.faction(), treaties)) {
      return;
    }
    for (int left = total(Stat.SKILL, self, equipment, stats) + tile.richness(); left > 0; left--) {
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

  private static void approach(MutablePosition at, Position goal, int speed) {
    for (int left = speed; left > 0; left--) {
      at.addX(Integer.signum(goal.x() - at.x()));
      at.addY(Integer.signum(goal.y() - at.y()));
    }
  }

  /** Claimed land is open to its owner, and to the factions that share a treaty with it. */
  private static boolean isOpen(Tile tile, Entity faction, Links<Treaty> treaties) {
    return tile.owner().isNone()
        || tile.owner().equals(faction)
        || treaties.to(faction).stream().anyMatch(treaties.to(tile.owner())::contains);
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
