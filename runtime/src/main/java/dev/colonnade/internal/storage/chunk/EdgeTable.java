package dev.colonnade.internal.storage.chunk;

import dev.colonnade.internal.util.Bytes;
import java.util.Arrays;
import java.util.Objects;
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
    if ((size + 1) * 2 > buckets.length) {
      @Nullable ArchetypeEdge[] old = buckets;
      buckets = new ArchetypeEdge[old.length * 2];
      for (ArchetypeEdge kept : old) {
        if (kept != null) {
          insert(kept);
        }
      }
    }
    insert(edge);
    size++;
    return edge;
  }

  void clear() {
    buckets = new ArchetypeEdge[2];
    size = 0;
  }

  long bytes() {
    return Bytes.ofArray(buckets.length, Bytes.REFERENCE)
        + Arrays.stream(buckets).filter(Objects::nonNull).mapToLong(ArchetypeEdge::bytes).sum();
  }

  private void insert(ArchetypeEdge edge) {
    int at = edge.key;
    while (buckets[at & (buckets.length - 1)] != null) {
      at++;
    }
    buckets[at & (buckets.length - 1)] = edge;
  }
}
