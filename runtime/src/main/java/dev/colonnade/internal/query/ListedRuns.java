package dev.colonnade.internal.query;

import dev.colonnade.internal.storage.Runs;

/** Walks listed locations, each as a run of its own. */
final class ListedRuns implements Runs {
  private final int[] locations;
  private int next;

  ListedRuns(int[] locations) {
    this.locations = locations;
  }

  @Override
  public int next() {
    return next < locations.length ? locations[next++] : -1;
  }

  @Override
  public int length() {
    return 1;
  }
}
