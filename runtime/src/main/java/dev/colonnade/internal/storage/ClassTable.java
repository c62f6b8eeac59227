package dev.colonnade.internal.storage;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A fixed map from class to slot. It is on the path of every {@code spawn}, {@code set} and {@code
 * get}.
 */
final class ClassTable {
  private final @Nullable Slot[] buckets;

  ClassTable(List<Slot> slots) {
    buckets = new Slot[Integer.highestOneBit(slots.size()) * 16];
    for (Slot slot : slots) {
      int at = System.identityHashCode(slot.javaType());
      while (buckets[at & (buckets.length - 1)] != null) {
        at++;
      }
      buckets[at & (buckets.length - 1)] = slot;
    }
  }

  @Nullable Slot find(@Nullable Class<?> type) {
    @Nullable Slot[] table = buckets;
    for (int at = System.identityHashCode(type); ; at++) {
      Slot slot = table[at & (table.length - 1)];
      if (slot == null || slot.javaType() == type) {
        return slot;
      }
    }
  }
}
