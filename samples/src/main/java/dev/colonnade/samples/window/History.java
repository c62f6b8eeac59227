package dev.colonnade.samples.window;

import dev.colonnade.Snapshot;
import dev.colonnade.World;

/** A ring of the latest snapshots of one world. Once full, it reuses their memory. */
final class History {
  private final Snapshot[] ring;
  private int next;
  private int size;

  History(int capacity) {
    ring = new Snapshot[capacity];
  }

  void remember(World world) {
    ring[next] = ring[next] == null ? world.snapshot() : world.snapshot(ring[next]);
    next = (next + 1) % ring.length;
    size = Math.min(size + 1, ring.length);
  }

  /** Restores the latest snapshot and forgets it. Returns false if none is left. */
  boolean stepBack(World world) {
    if (size == 0) {
      return false;
    }
    size--;
    next = Math.floorMod(next - 1, ring.length);
    world.restore(ring[next]);
    return true;
  }
}
