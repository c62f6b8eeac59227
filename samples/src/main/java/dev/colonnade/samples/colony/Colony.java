package dev.colonnade.samples.colony;

import dev.colonnade.Entity;
import dev.colonnade.World;
import dev.colonnade.annotations.Component;
import dev.colonnade.annotations.Ecs;
import dev.colonnade.annotations.Link;
import dev.colonnade.annotations.OnDespawn;
import dev.colonnade.annotations.Resource;
import dev.colonnade.annotations.Schedule;
import java.util.Deque;
import java.util.EnumMap;
import java.util.Map;

/**
 * Settlers walk their routes, gather where their faction may, hunt, and carry the goods home.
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
    GEMS,
    MEAT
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

  /** A settler's faction, which is an entity with a {@link Name}. */
  @Component
  record Member(@Link(OnDespawn.REMOVE) Entity faction) {}

  /** Opens the land of two factions to each other. It is an entity, and ends with either. */
  @Component
  record Treaty(@Link(OnDespawn.DESPAWN) Entity a, @Link(OnDespawn.DESPAWN) Entity b) {}

  /**
   * A square that is worth more rolls than bare ground. No two tiles have the same position.
   *
   * @param owner the faction that claims it, or {@link Entity#NONE} if it is open to all
   */
  @Component
  record Tile(int richness, @Link(OnDespawn.CLEAR) Entity owner) {}

  /** An animal that stays where it is. */
  @Component
  record Beast(int health, int meat) {}

  /** The beast that a settler hunts. When it falls, the settler goes back to its route. */
  @Component
  record Target(@Link(OnDespawn.REMOVE) Entity beast) {}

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
