package dev.colonnade.internal.index;

import dev.colonnade.internal.component.Columns;
import dev.colonnade.internal.component.ComponentInfo;
import dev.colonnade.internal.component.Filter;
import dev.colonnade.internal.entity.EntityTable;
import dev.colonnade.internal.storage.Storage;
import dev.colonnade.internal.util.IntList;
import java.util.Arrays;
import java.util.function.IntConsumer;

/**
 * An index over one component of the entities that pass a filter.
 *
 * <p>Changes only mark their slots as dirty, and {@link #refresh} reads those again. So an index
 * stands still between two refreshes, and any number of threads may read it meanwhile.
 */
public abstract class ComponentIndex {
  private static final int BATCH = 512;

  final ComponentInfo component;
  final DirtySet dirty = new DirtySet();

  private final EntityTable entities;
  private final Storage storage;
  private final ComponentInfo[] required;
  private final ComponentInfo[] excluded;
  private final int[] columns;
  private final IntConsumer review = this::review;

  // The dirty entities that pass the filter and have yet to be read, and room for their columns.
  private final IntList slots = new IntList();
  private final IntList locations = new IntList();
  private final Object[] arrays;

  private boolean needsReset;

  /** What an index is over. The filter requires the component. */
  public record Source(
      ComponentInfo component, Filter filter, EntityTable entities, Storage storage) {}

  /** Subclasses are given these {@code columns} of the component, in this order. */
  ComponentIndex(Source source, int[] columns) {
    this.component = source.component();
    this.entities = source.entities();
    this.storage = source.storage();
    this.required = source.filter().all().toArray(new ComponentInfo[0]);
    this.excluded = source.filter().none().toArray(new ComponentInfo[0]);
    this.columns = columns;
    arrays = new Object[columns.length];
    Arrays.setAll(arrays, i -> Columns.allocate(component.type().columns().get(columns[i]), BATCH));
  }

  /**
   * Catches up with the world. Systems that overlap may call this at once: none of them writes the
   * component, so the first does the work before any of them reads.
   */
  public final synchronized void refresh() {
    if (needsReset) {
      reset();
    }
    if (dirty.isEmpty()) {
      return;
    }
    // If memory runs out halfway, the next refresh starts from nothing.
    needsReset = true;
    dirty.drain(entities.slotCount(), review);
    readBatch();
    settle();
    needsReset = false;
  }

  /** Forgets everything, and gives the memory back until the next refresh. */
  final synchronized void reset() {
    needsReset = true;
    dirty.reset();
    slots.clear();
    locations.clear();
    Columns.forget(arrays, 0, BATCH);
    removeAll();
    needsReset = false;
  }

  /** Enters or updates an entity, whose columns are in a row of the arrays. */
  abstract void put(long id, Object[] arrays, int row);

  /** Drops the entity that it holds for a slot, if any. */
  abstract void remove(int slot);

  /** Drops all entities and their memory, even after a {@link #put} that has failed halfway. */
  abstract void removeAll();

  /** Ends a series of puts and removals. */
  void settle() {}

  abstract long bytes();

  /** The length to which an array by slot grows when it must hold a slot. */
  static int lengthFor(int slot) {
    return slot + slot / 2 + 16;
  }

  private void review(int slot) {
    int location = entities.locationAt(slot);
    if (location < 0 || !passes(location)) {
      remove(slot);
      return;
    }
    slots.add(slot);
    locations.add(location);
    if (slots.size() == BATCH) {
      readBatch();
    }
  }

  private boolean passes(int location) {
    for (ComponentInfo needed : required) {
      if (!storage.has(location, needed)) {
        return false;
      }
    }
    for (ComponentInfo unwanted : excluded) {
      if (storage.has(location, unwanted)) {
        return false;
      }
    }
    return true;
  }

  private void readBatch() {
    if (slots.isEmpty()) {
      return;
    }
    for (int i = 0; i < columns.length; i++) {
      storage.readColumn(locations, component, columns[i], arrays[i]);
    }
    for (int row = 0; row < slots.size(); row++) {
      put(entities.idAt(slots.get(row)), arrays, row);
    }
    Columns.forget(arrays, 0, slots.size());
    slots.clear();
    locations.clear();
  }
}
