package dev.colonnade.benchmarks.gamesuite.peers;

import dev.colonnade.benchmarks.gamesuite.Scene;
import dev.colonnade.benchmarks.gamesuite.peers.ActorParts.Position;
import dev.colonnade.benchmarks.gamesuite.peers.ActorParts.Sprite;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The array that a peer's user keeps between steps and sorts again. Its entries hold the
 * components, so unlike the sorted systems of Ashley and Fleks it looks nothing up to compare two.
 */
final class DrawList {
  private final List<Entry> entries = new ArrayList<>();
  private final @Nullable Entry[] bySeat;
  private boolean hasDespawned;

  DrawList(int seats) {
    bySeat = new Entry[seats];
  }

  /** Adds an actor, and drops the one that had its seat. */
  void put(int seat, Position position, Sprite sprite) {
    Entry predecessor = bySeat[seat];
    if (predecessor != null) {
      predecessor.despawned = true;
      hasDespawned = true;
    }
    Entry entry = new Entry(position, sprite);
    bySeat[seat] = entry;
    entries.add(entry);
  }

  void draw(Scene scene) {
    if (hasDespawned) {
      entries.removeIf(entry -> entry.despawned);
      hasDespawned = false;
    }
    entries.sort((a, b) -> Float.compare(a.position.y, b.position.y));
    for (Entry entry : entries) {
      scene.draw(entry.position.y, entry.sprite.layer);
    }
  }

  private static final class Entry {
    final Position position;
    final Sprite sprite;
    boolean despawned;

    Entry(Position position, Sprite sprite) {
      this.position = position;
      this.sprite = sprite;
    }
  }
}
