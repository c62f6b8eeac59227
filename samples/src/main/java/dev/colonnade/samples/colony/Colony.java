package dev.colonnade.samples.colony;

import dev.colonnade.Entity;
import dev.colonnade.World;
import dev.colonnade.annotations.Component;
import dev.colonnade.annotations.Ecs;
import dev.colonnade.annotations.Resource;
import dev.colonnade.annotations.Schedule;
import java.util.Deque;
import java.util.EnumMap;
import java.util.Map;

/**
 * Settlers walk their routes, gather with their tools and carry the goods home.
 *
 * <p>No system depends on iteration order or on entity ids: each settler rolls its own dice, and
 * goods add up in integers. So both layouts reach the same {@link #checksum()}.
 */
@Ecs
interface Colony extends World {
  /** Where settlers start, and where they unload. */
  Position HOME = new Position(0, 0);

  /** Runs one step. */
  @Schedule(Work.class)
  void tick();

  enum Item {
    WOOD,
    BERRIES,
    STONE,
    ORE,
    GEMS
  }

  enum Stat {
    /** Squares walked in a step. */
    SPEED,
    /** Rolls on the tool's loot table at each stop. */
    SKILL
  }

  enum Slot {
    HAND,
    FEET
  }

  @Component
  record Name(String text) {}

  @Component
  record Position(int x, int y) {}

  /** A round trip, with the next stop first. */
  @Component
  record Route(Deque<Position> stops) {}

  /** A settler's own abilities, or what a piece of equipment adds to them. */
  @Component
  record Stats(Map<Stat, Integer> points) {
    int of(Stat stat) {
      return points.getOrDefault(stat, 0);
    }
  }

  /** The pieces are children of the settler, so they are copied and despawned with it. */
  @Component
  record Equipment(Map<Slot, Entity> pieces) {
    Entity in(Slot slot) {
      return pieces.getOrDefault(slot, Entity.NONE);
    }
  }

  /** What a settler carries. */
  @Component
  final class Inventory {
    final Map<Item, Integer> items = new EnumMap<>(Item.class);
  }

  /** What the settlers have brought home. */
  @Resource
  final class Stockpile {
    final Map<Item, Integer> items = new EnumMap<>(Item.class);
  }
}
