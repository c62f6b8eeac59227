package dev.colonnade.spi;

/** The entities of one iteration of a query, as runs of consecutive locations. */
public interface Matches {
  /** Moves to the next run, and returns its first location, or -1 if there are no more. */
  int nextRun();

  /** The number of entities in the current run. On chunks, they are all in one chunk. */
  int runLength();

  /** Throws if the world's structure has changed since the iteration began. */
  void checkUnchanged();

  /** The id of the entity at a location. */
  long idAt(int location);
}
