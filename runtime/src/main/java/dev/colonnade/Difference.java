package dev.colonnade;

import dev.colonnade.internal.difference.DifferenceText;
import dev.colonnade.internal.difference.StateComparer;
import dev.colonnade.internal.world.WorldParts;
import java.util.List;

/**
 * One place where the states of two worlds differ. Its {@code toString} is a line such as {@code
 * Entity 3v1 Pack.items[2].weight: 5 against 7}.
 *
 * @param kind the part of the state
 * @param entity the entity, or {@link Entity#NONE} if the place is on none
 * @param name the component, resource, event, schedule or system; empty if there is none
 * @param field the path inside it, like {@code items[2].weight}; empty for the whole of it
 * @param first the value in the first world as text, or {@code absent}
 * @param second the same for the second world
 */
public record Difference(
    Kind kind, Entity entity, String name, String field, String first, String second) {

  /** The parts of a world's state. */
  public enum Kind {
    /** An entity lives in one world only, or has another {@code parent} or {@code children}. */
    ENTITY,
    /** A component of an entity that lives in both worlds. */
    COMPONENT,
    /** A resource, or the instance of a system class. */
    RESOURCE,
    /** The waiting events of one type, or how many of them a reader has seen. */
    EVENT,
    /** Time, timers, switches, and the number of the world's own posted jobs. */
    SCHEDULER,
    /** The id that the next entity with some index will get. */
    NEXT_ID
  }

  /**
   * Lists where two worlds differ, which may be on different layouts. Entities are matched by id,
   * and components by name. Entities come first, in order of index and then of component name; the
   * other kinds follow in their order.
   *
   * <p>As in {@link World#checksum()}, {@link Unsaved} entities, whatever is {@code saved = false}
   * and the order of sets and maps do not count. Nor do the order of iteration and the changes that
   * systems have yet to see. If the list is empty, the checksums are equal.
   *
   * <p>Neither world is changed. The call takes the memory for a copy of each.
   *
   * @return an unmodifiable list, which is empty if the states are equal
   * @throws IllegalStateException if either world is running a step or a hook
   */
  public static List<Difference> between(World first, World second) {
    return StateComparer.compare(WorldParts.of(first).freeze(), WorldParts.of(second).freeze());
  }

  /** The place and both values. Long values are cut to the part where they begin to differ. */
  @Override
  public String toString() {
    return DifferenceText.of(this);
  }
}
