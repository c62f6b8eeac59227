package dev.colonnade.benchmarks.gamesuite;

/** One part of a game's frame, which every library implements with one system or a few. */
public enum Mechanic {
  /** Actors gain one of four effects, which count down and are removed. */
  STATUS,
  /** Actors whose life has run out despawn, and the next generation takes their seats. */
  TURNOVER,
  /** Each actor reads its target's position, and aims at it. */
  CHASE,
  /** Each child is placed at its offset from its parent, parents first. */
  TREE,
  /** Some trees are replaced, and then the children are placed as in {@link #TREE}. */
  TREE_TURNOVER,
  /** Position += velocity × delta. */
  MOVE,
  /** The actors are drawn in order of {@code y}. */
  DRAW
}
