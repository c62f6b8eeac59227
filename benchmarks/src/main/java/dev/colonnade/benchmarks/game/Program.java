package dev.colonnade.benchmarks.game;

/** The systems of a world. */
public enum Program {
  /** Position += velocity × delta. */
  MOVE,
  /** Fall, move, bounce, burn, heal, revive and reload. */
  FRAME,
  /** When a cooldown ends, the entity catches fire; if burning, it is put out or replaced. */
  WILDFIRE
}
