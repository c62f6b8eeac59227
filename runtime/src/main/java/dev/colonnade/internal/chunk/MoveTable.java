package dev.colonnade.internal.chunk;

import org.jspecify.annotations.Nullable;

/** The cached edges of one archetype, open-addressed by key. */
final class MoveTable {
  private @Nullable Move[] buckets = new Move[2];
  private int size;

  @Nullable Move find(int key) {
    @Nullable Move[] table = buckets;
    for (int at = key; ; at++) {
      Move move = table[at & (table.length - 1)];
      if (move == null || move.key == key) {
        return move;
      }
    }
  }

  Move add(Move move) {
    if (++size * 2 > buckets.length) {
      @Nullable Move[] old = buckets;
      buckets = new Move[old.length * 2];
      for (Move kept : old) {
        if (kept != null) {
          insert(kept);
        }
      }
    }
    insert(move);
    return move;
  }

  void clear() {
    buckets = new Move[2];
    size = 0;
  }

  private void insert(Move move) {
    int at = move.key;
    while (buckets[at & (buckets.length - 1)] != null) {
      at++;
    }
    buckets[at & (buckets.length - 1)] = move;
  }
}
