package dev.colonnade.internal.storage;

/** Walks entities as runs of consecutive locations. It is valid until the structure changes. */
public interface Runs {
  /** Moves to the next run, and returns its first location, or -1 if there are no more. */
  int next();

  /** The number of entities in the current run. On chunks, they are all in one chunk. */
  int length();
}
