package dev.colonnade.samples.colony;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toSet;

import dev.colonnade.Entity;
import dev.colonnade.replication.Replica;
import dev.colonnade.samples.colony.Colony.Beast;
import dev.colonnade.samples.colony.Colony.Inventory;
import dev.colonnade.samples.colony.Colony.Member;
import dev.colonnade.samples.colony.Colony.Name;
import dev.colonnade.samples.colony.Colony.Position;
import dev.colonnade.samples.colony.Colony.Target;
import dev.colonnade.samples.colony.Colony.Tile;
import dev.colonnade.samples.colony.Colony.Treaty;
import java.util.List;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/**
 * What clients are sent. Both sides spell it from their own world, in the server's ids, so the two
 * texts are equal only if replication has worked.
 */
final class SharedState {
  // Routes, dice and loot tables stay on the server.
  private static final List<Class<?>> COMPONENTS =
      List.of(
          Name.class,
          Position.class,
          Inventory.class,
          Member.class,
          Treaty.class,
          Tile.class,
          Beast.class,
          Target.class);

  private SharedState() {}

  static Class<?>[] components() {
    return COMPONENTS.toArray(Class<?>[]::new);
  }

  /** A line for each entity that a client should have. */
  static String onServer(Colony colony, FieldOfView view) {
    Set<Entity> shown =
        colony.select().stream()
            .filter(entity -> COMPONENTS.stream().anyMatch(type -> colony.has(entity, type)))
            .filter(entity -> view.shows(colony, entity))
            .collect(toSet());
    return spell(colony, shown.stream(), entity -> shown.contains(entity) ? entity : Entity.NONE);
  }

  /** A line for each entity that it has. */
  static String onClient(Colony colony, Replica replica) {
    return spell(colony, colony.select().stream(), replica::remote);
  }

  private static String spell(Colony colony, Stream<Entity> entities, UnaryOperator<Entity> ids) {
    return entities
        .map(
            entity ->
                COMPONENTS.stream()
                    .filter(type -> colony.has(entity, type))
                    .map(type -> spell(colony.get(entity, type), ids))
                    .collect(
                        joining(
                            " ",
                            ids.apply(entity) + " of " + ids.apply(colony.parent(entity)) + ": ",
                            "\n")))
        .sorted()
        .collect(joining());
  }

  private static String spell(Object value, UnaryOperator<Entity> ids) {
    if (value instanceof Member member) {
      return new Member(ids.apply(member.faction())).toString();
    } else if (value instanceof Treaty treaty) {
      return new Treaty(ids.apply(treaty.a()), ids.apply(treaty.b())).toString();
    } else if (value instanceof Tile tile) {
      return new Tile(tile.richness(), ids.apply(tile.owner())).toString();
    } else if (value instanceof Target target) {
      return new Target(ids.apply(target.beast())).toString();
    }
    return value instanceof Inventory inventory ? inventory.items.toString() : value.toString();
  }
}
