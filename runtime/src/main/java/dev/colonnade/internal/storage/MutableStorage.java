package dev.colonnade.internal.storage;

import dev.colonnade.internal.component.ComponentInfo;
import dev.colonnade.internal.component.ComponentList;
import dev.colonnade.internal.util.IntList;
import org.jspecify.annotations.Nullable;

/**
 * Changes the components of a world. Only {@code Mutations} calls these methods, so that whatever
 * must observe a change has one place to do it.
 *
 * <p>Callers have checked their arguments: {@code index} is that of the entity at {@code location},
 * values fit their types, and a matcher is this storage's own. A storage keeps the locations in the
 * entity table current, stamps watched components and raises the structure's version. It fires no
 * hooks.
 *
 * <p>A change to one entity that throws, at a limit or for lack of memory, has changed nothing. A
 * change to many is refused whole at a limit; without memory it may stop between two entities.
 * Despawning and clearing never fail.
 */
public interface MutableStorage extends Storage {
  /** Makes room for a newly registered component or family. Ids arrive in ascending order. */
  void register(ComponentInfo component);

  /**
   * Starts a check, or returns null if there is surely room.
   *
   * @param sets at most how many sets of components the rows will have
   * @param replacing whether to judge the storage as it would be once cleared and trimmed
   */
  default @Nullable RoomCheck roomCheck(int sets, int rows, boolean replacing) {
    return null;
  }

  /** Places a reserved entity, with the values from {@code values[first]} on. */
  void spawn(long id, ComponentList types, Object[] values, int first);

  /** Places all of some reserved entities, or none. They have the same values. */
  void spawnMany(long[] ids, ComponentList types, Object[] values);

  /** Places a reserved entity whose components must all be filled by {@link #writeFields}. */
  void spawnBlank(long id, ComponentList types);

  /** Removes an entity and releases its id. */
  void despawn(int index, int location);

  /** Adds or replaces components, in place of other members of their families. */
  void set(int index, int location, ComponentList types, Object[] values, int first);

  /** Removes a component, or the member of a family. Returns false if the entity has none. */
  boolean remove(int index, int location, ComponentInfo component);

  /** Removes every match and releases its id. */
  void despawnAll(Matcher matcher);

  /** Sets one component on every match. */
  void setAll(Matcher matcher, ComponentList types, Object[] values);

  /** Removes a component or family from the matches that have it, and returns their number. */
  int removeAll(Matcher matcher, ComponentInfo component);

  /** Copies a row of arrays to a component's fields, without stamping a change. */
  void writeFields(int location, ComponentInfo component, Object[] arrays, int row);

  /** The reverse of {@link #readColumn}. It stamps no change. */
  void writeColumn(IntList locations, ComponentInfo component, int column, Object array);

  /** Sets when a watched component was last changed and added. */
  void setStamps(int location, ComponentInfo component, long changed, long added);

  /** Drops every entity's components, and leaves the entity table alone. */
  void clear();

  /**
   * Closes the gaps that changes have left, which must be done before any {@link SystemLoop} runs.
   * It may change locations, but not the iteration order.
   */
  void compact();

  /** Undoes {@link #compact} for one archetype, if the gaps fit it. That changes no order. */
  default void reopen(Gaps gaps) {}

  /** Gives spare memory back. It changes no order. */
  void trim();
}
