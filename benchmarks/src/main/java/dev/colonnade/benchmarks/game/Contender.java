package dev.colonnade.benchmarks.game;

/**
 * One library's world. Workloads drive every library through these calls, so that all do the same
 * work; a JVM sees one implementation, so the calls inline.
 *
 * <p>An entity is named by a slot, in which the contender keeps the library's cheapest handle.
 */
public interface Contender extends AutoCloseable {
  /** Spawns an entity with the position and velocity that {@link Rules} give its slot. */
  void spawn(int slot);

  /** Spawns an entity with one trait and nothing else. */
  void spawnWithOnly(int slot, int trait);

  /** Despawns an entity. */
  void despawn(int slot);

  /** Adds one of the {@link Traits}, with its starting value. */
  void add(int slot, int trait);

  /** Removes one of the {@link Traits}. */
  void remove(int slot, int trait);

  /** Reads the value of a filler trait, which is the trait's number. */
  int readFiller(int slot, int trait);

  /** Adds {@link Traits#BURNING}, naming the type as a game would. */
  void ignite(int slot);

  /** Removes {@link Traits#BURNING}, naming the type as a game would. */
  void extinguish(int slot);

  /** Reads an entity's position. */
  float readX(int slot);

  /** Completes the changes that the library has put off, without running a system. */
  default void flush() {}

  /** Runs the world's {@link Program} once. */
  void step();

  /** The sum of {@link Digest#of} over the entities that have a position and a velocity. */
  long digest();

  /** Drops the slots, so that measuring the heap counts the library alone. */
  void forgetHandles();

  @Override
  default void close() {}
}
