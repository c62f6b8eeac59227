package dev.colonnade;

/** The exact state of one world at one moment, in memory. See {@link World#snapshot()}. */
public interface Snapshot {
  /** The number of entities that were alive. */
  int entityCount();
}
