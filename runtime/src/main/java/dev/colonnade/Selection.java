package dev.colonnade;

import java.util.stream.Stream;

/**
 * The entities that have some components, and bulk changes to them. A selection is a live
 * description: each use sees the world as it is then. Narrowing returns a new selection.
 *
 * <pre>{@code
 * world.select(Enemy.class).without(Boss.class).set(new Frozen());
 * }</pre>
 *
 * <p>Bulk changes work a chunk at a time, except where hooks or the hierarchy need each entity.
 */
public interface Selection extends Iterable<Entity> {
  /** Those that also have all of these. */
  Selection with(Class<?>... types);

  /** Those that also have all of these variants or run-time components. */
  Selection with(ComponentKey<?> key, ComponentKey<?>... more);

  /** Those that have none of these. */
  Selection without(Class<?>... types);

  /** Those that have none of these variants or run-time components. */
  Selection without(ComponentKey<?> key, ComponentKey<?>... more);

  /** Those that have at least one of these. */
  Selection anyOf(Class<?>... types);

  /** The entities, in iteration order. It fails fast after a structural change. */
  Stream<Entity> stream();

  /** The number of entities. */
  int count();

  /** Despawns them all, with their descendants, and returns how many were selected. */
  int despawn();

  /**
   * Adds or replaces a component on them all, and returns how many were selected. Each gets its own
   * copy of mutable data.
   *
   * @throws IllegalArgumentException if it is stored by reference and is not data, so that they
   *     would share it
   */
  int set(Object component);

  /** Removes a component from them all, and returns how many had it. */
  int remove(Class<?> type);

  /** Removes a variant or run-time component from them all, and returns how many had it. */
  int remove(ComponentKey<?> key);
}
