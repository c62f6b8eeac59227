package dev.colonnade.internal.component;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A fixed map from class to slot. It is on the path of every {@code spawn}, {@code set} and {@code
 * get}.
 */
final class ClassTable {
  private final @Nullable ComponentInfo[] buckets;

  ClassTable(List<ComponentInfo> components) {
    buckets = new ComponentInfo[Integer.highestOneBit(components.size()) * 16];
    for (ComponentInfo component : components) {
      int at = System.identityHashCode(component.javaType());
      while (buckets[at & (buckets.length - 1)] != null) {
        at++;
      }
      buckets[at & (buckets.length - 1)] = component;
    }
  }

  @Nullable ComponentInfo find(@Nullable Class<?> type) {
    @Nullable ComponentInfo[] table = buckets;
    for (int at = System.identityHashCode(type); ; at++) {
      ComponentInfo component = table[at & (table.length - 1)];
      if (component == null || component.javaType() == type) {
        return component;
      }
    }
  }
}
