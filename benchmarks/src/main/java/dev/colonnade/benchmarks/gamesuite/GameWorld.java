package dev.colonnade.benchmarks.gamesuite;

import dev.colonnade.benchmarks.game.Traits;

/** One library's world, which plays a {@link Scene}. */
public interface GameWorld extends AutoCloseable {
  /** The filler types in use. With an actor's eight types and four effects, that makes thirty. */
  int PROP_TYPES = 18;

  /**
   * Replaces the props, which are entities that no row visits. There is one for each filler type;
   * it is spawned with that type, and gains and loses the next. This shows the JIT a library's
   * shared call sites as megamorphic, as a game would.
   */
  void replaceProps();

  /** Spawns an actor in every seat, in order, and then gives each its target. */
  void populate();

  /** Runs the scene's script once. */
  void step();

  /** The sum of a hash of each actor's fields and effects, which is equal on every library. */
  long digest();

  @Override
  default void close() {}

  /** The one of the {@link Traits} that a prop has. Prop numbers wrap around. */
  static int propTrait(int prop) {
    return Traits.FIRST_FILLER + prop % PROP_TYPES;
  }
}
