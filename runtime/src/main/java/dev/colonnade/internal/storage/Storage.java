package dev.colonnade.internal.storage;

import dev.colonnade.Lookup;
import dev.colonnade.internal.component.ComponentInfo;
import dev.colonnade.internal.component.Filter;
import dev.colonnade.internal.util.IntList;
import dev.colonnade.spi.Matches;
import dev.colonnade.spi.RowReader;
import dev.colonnade.spi.Run;
import dev.colonnade.spi.Store;
import dev.colonnade.spi.SystemBody;
import java.util.Iterator;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;

/**
 * Reads the components of a world. Everything above the two layouts is written once against this
 * interface and {@link MutableStorage}.
 *
 * <p>Callers pass only the locations of living entities. Reads may run on several threads.
 */
public interface Storage {
  /** What generated code reaches a component or family through. */
  Store store(ComponentInfo component);

  /** The component itself, or the member of a family, if the entity has it; otherwise null. */
  @Nullable ComponentInfo present(int location, ComponentInfo component);

  /** Whether {@link #present} would give a component. */
  default boolean has(int location, ComponentInfo component) {
    return present(location, component) != null;
  }

  /** The value of a component or family, or null. */
  @Nullable Object find(int location, ComponentInfo component);

  /** The entity's components in order of name. The caller only reads the array. */
  ComponentInfo[] componentsAt(int location);

  /** The entity's index in the entity table. */
  int indexAt(int location);

  /** Replaces a list with the index of each of some entities. */
  default void readIndexes(IntList locations, IntList indexes) {
    indexes.clear();
    for (int i = 0; i < locations.size(); i++) {
      indexes.add(indexAt(locations.get(i)));
    }
  }

  /** Copies a component's fields to a row of arrays, one per column. No constructor runs. */
  void readFields(int location, ComponentInfo component, Object[] arrays, int row);

  /** Copies one column of a component that all the entities have, to the start of an array. */
  void readColumn(IntList locations, ComponentInfo component, int column, Object array);

  /** Shows every entity's components, in order of name for each entity. */
  void visitFields(FieldVisitor visitor);

  /** When a watched component was last added, or last changed. */
  long stampAt(int location, ComponentInfo component, boolean added);

  /**
   * From now on, tells a listener the entity's index whenever a component is written through a view
   * or columns. Several threads may call it at once. A component has at most one listener.
   */
  void reportWrites(ComponentInfo component, IntConsumer listener);

  /** A new cache of what matches a filter. */
  Matcher matcher(Filter filter);

  /** A lookup of views, or else of copies or objects. */
  Lookup<?> lookup(ComponentInfo component, boolean views);

  /** Runs a {@code @ForEach} system on listed matches, as {@link SystemBody#runLocations} does. */
  void runListed(SystemBody body, Run run, int[] locations, int[] parents, int from, int to);

  /** Iterates over rows. Unless they must be {@code separate}, an interface row is a cursor. */
  Iterator<Object> rows(RowReader reader, Matches matches, boolean separate);

  /** Does what a loop over {@link #rows} that need not be separate would. */
  default void forEachRow(RowReader reader, Matches matches, Consumer<Object> action) {
    rows(reader, matches, false).forEachRemaining(action);
  }

  /** The gaps that {@link MutableStorage#compact} would close, in no order. */
  default List<Gaps> gaps() {
    return List.of();
  }

  /** A new, empty image for copies of this storage. */
  StorageImage newImage();

  Usage usage();

  /** The entities, grouped by their components that are not sparse, in no order. */
  List<Group> groups();

  void checkInvariants();

  /** The ascending positions of the gaps in the archetype of the entity at a location. */
  @SuppressWarnings("ArrayRecordComponent")
  record Gaps(int location, int[] rows) {}

  /** The entities that have one set of components, which are in order of name. */
  record Group(List<ComponentInfo> components, int entities, long bytes) {}

  /** What a storage holds, for {@code WorldStats}. */
  record Usage(int archetypes, int chunks, long bytes) {}
}
