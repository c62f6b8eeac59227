package dev.colonnade.internal.storage;

import dev.colonnade.internal.change.ChangeTerm;
import dev.colonnade.internal.component.ComponentInfo;
import dev.colonnade.internal.util.IntList;
import dev.colonnade.spi.SystemBody;
import java.util.function.IntConsumer;

/**
 * The entities that match one filter, in iteration order. Each method first catches up with the
 * storage, so threads may share a matcher once {@link #refresh} has been called.
 */
public interface Matcher {
  void refresh();

  int count();

  Runs runs();

  /** Visits the locations. The action must not change the structure. */
  default void forEach(IntConsumer action) {
    Runs runs = runs();
    for (int first = runs.next(); first >= 0; first = runs.next()) {
      for (int location = first, end = first + runs.length(); location != end; location++) {
        action.accept(location);
      }
    }
  }

  /** Appends the locations. */
  void collect(IntList out);

  /** Appends the locations that pass a change term. */
  void collectChanged(ChangeTerm term, long since, IntList out);

  /** Whether any of the entities has a component. */
  boolean anyHas(ComponentInfo component);

  /** The work of a {@code @ForEach} system. */
  SystemLoop rowLoop(SystemBody body, SystemAccess access);

  /** The work of a {@code @ForEachChunk} system. */
  SystemLoop columnLoop(SystemBody body, SystemAccess access);
}
