package dev.colonnade.internal.chunk;

import dev.colonnade.spi.Store;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** At most one {@link Route} out of each chunk. */
final class Routes {
  private static final Route[] NONE = {};

  private @Nullable Route[] byChunk = NONE;

  // Reached by a predicted branch, so its rows are read while the entity table's entry, which is
  // likely to miss the cache, is still on its way.
  private @Nullable Route recent;
  private int recentChunk = -1;

  /** The route for a component out of a location, which may be -1; or null. */
  @Nullable Route find(int location, @Nullable Class<?> subject) {
    int chunk = Store.chunkOf(location);
    Route route = chunk == recentChunk ? recent : chunk < byChunk.length ? byChunk[chunk] : null;
    return route != null && route.subject == subject ? route : null;
  }

  void put(int chunk, Route route) {
    if (chunk >= byChunk.length) {
      byChunk = Arrays.copyOf(byChunk, chunk * 2 + 1);
    }
    byChunk[chunk] = route;
    recent = route;
    recentChunk = chunk;
  }

  void clear() {
    byChunk = NONE;
    recent = null;
    recentChunk = -1;
  }
}
