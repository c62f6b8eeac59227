package dev.colonnade.processor.model;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What {@code @Link} and {@code @Spatial} say of a component.
 *
 * @param links the name of each link's {@code OnDespawn} constant, by the path of its column
 */
public record Indexing(Map<String, String> links, @Nullable Spatial spatial) {
  public static final Indexing NONE = new Indexing(Map.of(), null);

  /** The size of a cell, and the paths of the columns that are coordinates. */
  public record Spatial(double cell, List<String> paths) {}
}
