package dev.colonnade.samples.colony;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import dev.colonnade.Entity;
import dev.colonnade.Prefabs;
import dev.colonnade.WorldBuilder;
import dev.colonnade.samples.colony.Colony.Equipment;
import dev.colonnade.samples.colony.Colony.Inventory;
import dev.colonnade.samples.colony.Colony.Name;
import dev.colonnade.samples.colony.Colony.Position;
import dev.colonnade.samples.colony.Colony.Stockpile;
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

  /** Moves a settler with all that it wears and carries, and returns its new handle. */
  static Entity move(Entity settler, Colony from, Colony to) {
    Entity arrived = requireNonNull(to.copyFrom(from, List.of(settler)).get(settler));
    from.despawn(settler);
    return arrived;
  }

  static void run(Colony colony, int steps) {
    for (int i = 0; i < steps; i++) {
      colony.tick();
    }
  }

  /** A line for each settler, in order of name, and one for the stockpile. */
  static String describe(Colony colony) {
    return colony.select(Equipment.class).stream()
            .map(settler -> describe(colony, settler))
            .sorted()
            .collect(joining())
        + String.format("  The stockpile holds %s.%n", colony.resource(Stockpile.class).items);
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
