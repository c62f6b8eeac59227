package dev.colonnade.processor.model;

import com.palantir.javapoet.TypeName;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One {@code @SortedBy}.
 *
 * @param column the dotted path of the column that holds or leads to the key, or empty for the
 *     whole component
 * @param mutable whether that column or component holds objects which their getters or {@code
 *     compareTo} could change
 * @param computed how to get from there to the key, unless the column is the key
 */
public record SortKey(
    ComponentModel component,
    String column,
    boolean descending,
    boolean mutable,
    @Nullable Computed computed) {
  /**
   * A key that is reached through objects.
   *
   * @param start the type of the column or component
   * @param accessors the calls and fields that lead on from it
   * @param type the type at their end
   */
  public record Computed(TypeName start, List<String> accessors, TypeName type) {}
}
