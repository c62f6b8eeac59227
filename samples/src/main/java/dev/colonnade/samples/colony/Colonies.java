package dev.colonnade.samples.colony;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import dev.colonnade.Entity;
import dev.colonnade.Prefabs;
import dev.colonnade.WorldBuilder;
import dev.colonnade.samples.colony.Colony.Equipment;
import dev.colonnade.samples.colony.Colony.Inventory;
import dev.colonnade.samples.colony.Colony.Member;
import dev.colonnade.samples.colony.Colony.Name;
import dev.colonnade.samples.colony.Colony.Position;
import dev.colonnade.samples.colony.Colony.Stockpile;
import dev.colonnade.samples.colony.Colony.Target;
import dev.colonnade.samples.colony.Colony.Treaty;
import java.util.List;

/** What the game does to colonies between their steps. */
final class Colonies {
  private Colonies() {}

  /** Builds an empty colony. It fails at once if some field of the game could not be saved. */
  static Colony found(WorldBuilder<Colony> builder) {
    return builder.requireSaveable().build();
  }

  /** Spawns a settler with its equipment. Its name decides its luck. */
  static Entity settle(Prefabs prefabs, String trade, String name) {
    return prefabs.spawn(trade, new Name(name), Dice.seeded(name.hashCode()));
  }

  /** Spawns the valley and three settlers of its river folk, two of whom go after the boar. */
  static void populate(Colony colony, Prefabs prefabs) {
    prefabs.spawn("valley");
    Member riverFolk = new Member(named(colony, "river folk"));
    Target boar = new Target(named(colony, "boar"));
    colony.set(settle(prefabs, "forester", "Ada"), riverFolk, boar);
    colony.set(settle(prefabs, "miner", "Bram"), riverFolk, boar);
    colony.set(settle(prefabs, "prospector", "Cleo"), riverFolk);
  }

  /** The entity that has a name, or {@link Entity#NONE}. */
  static Entity named(Colony colony, String name) {
    return colony.index(Name.class).find(new Name(name));
  }

  /**
   * Moves a settler with all that it wears and carries, and returns its new handle. It leaves its
   * faction and its hunt behind.
   */
  static Entity move(Entity settler, Colony from, Colony to) {
    Entity arrived = requireNonNull(to.copyFrom(from, List.of(settler)).get(settler));
    to.remove(arrived, Member.class);
    to.remove(arrived, Target.class);
    from.despawn(settler);
    return arrived;
  }

  static void run(Colony colony, int steps) {
    for (int i = 0; i < steps; i++) {
      colony.tick();
    }
  }

  /** A line for each settler, in order of name, one for each treaty, and one for the stockpile. */
  static String describe(Colony colony) {
    return colony.select(Equipment.class).stream()
            .map(settler -> describe(colony, settler))
            .sorted()
            .collect(joining())
        + colony.select(Treaty.class).stream()
            .map(treaty -> describe(colony, colony.get(treaty, Treaty.class)))
            .sorted()
            .collect(joining())
        + String.format("  The stockpile holds %s.%n", colony.resource(Stockpile.class).items);
  }

  private static String describe(Colony colony, Treaty treaty) {
    return String.format(
        "  The %s and the %s have a treaty.%n",
        colony.get(treaty.a(), Name.class).text(), colony.get(treaty.b(), Name.class).text());
  }

  private static String describe(Colony colony, Entity settler) {
    Position at = colony.get(settler, Position.class);
    return String.format(
        "  %s (%s) is at %s,%s with %s.%n",
        colony.get(settler, Name.class).text(),
        colony.get(settler, Equipment.class).pieces().values().stream()
            .map(piece -> colony.get(piece, Name.class).text())
            .sorted()
            .collect(joining(", ")),
        at.x(),
        at.y(),
        colony.get(settler, Inventory.class).items);
  }
}
