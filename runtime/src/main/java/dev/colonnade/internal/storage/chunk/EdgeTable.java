package dev.colonnade.internal.storage.chunk;

import org.jspecify.annotations.Nullable;

/** The cached edges of one archetype, open-addressed by key. */
final class EdgeTable {
  private @Nullable ArchetypeEdge[] buckets = new ArchetypeEdge[2];
  private int size;

  @Nullable ArchetypeEdge find(int key) {
    @Nullable ArchetypeEdge[] table = buckets;
    for (int at = key; ; at++) {
      ArchetypeEdge edge = table[at & (table.length - 1)];
      if (edge == null || edge.key == key) {
        return edge;
      }
    }
  }

  ArchetypeEdge add(ArchetypeEdge edge) {
    if (++size * 2 > buckets.length) {
      @Nullable ArchetypeEdge[] old = buckets;
      buckets = new ArchetypeEdge[old.length * 2];
      for (ArchetypeEdge kept : old) {
        if (kept != null) {
          insert(kept);
        }
      }
    }
    insert(edge);
    return edge;
  }

  void clear() {
    buckets = new ArchetypeEdge[2];
    size = 0;
  }

  private void insert(ArchetypeEdge edge) {
    int at = edge.key;
    while (buckets[at & (buckets.length - 1)] != null) {
      at++;
    }
    buckets[at & (buckets.length - 1)] = edge;
  }
}
