package dev.colonnade.internal.aggregate;

import dev.colonnade.internal.storage.Columns;
import dev.colonnade.internal.storage.Slot;
import dev.colonnade.internal.storage.StorageImage;
import dev.colonnade.internal.util.IntList;
import dev.colonnade.spi.GameObject;
import dev.colonnade.spi.Part;
import java.util.LinkedHashMap;
import java.util.Map;

/** A copy of every game object: its id, and each component's fields in a table per type. */
final class ObjectImage implements StorageImage {
  private final AggregateStorage storage;
  private final Map<Slot, Table> tables = new LinkedHashMap<>();
  private long[] ids = {};
  private int size;

  ObjectImage(AggregateStorage storage) {
    this.storage = storage;
  }

  @Override
  public void capture() {
    size = storage.size;
    if (ids.length < size) {
      ids = new long[storage.objects.length];
    }
    tables.values().forEach(Table::forget);
    for (int location = 0; location < size; location++) {
      GameObject object = storage.objects[location];
      ids[location] = object.id();
      for (Part part : object.buckets()) {
        if (part != null) {
          tables.computeIfAbsent(Slot.of(part), Table::new).add(location, part);
        }
      }
    }
  }

  @Override
  public void restore() {
    storage.dropObjects();
    for (int location = 0; location < size; location++) {
      storage.append(ids[location]);
    }
    tables.values().forEach(table -> table.restore(storage));
  }

  private static final class Table {
    private final Slot slot;
    private final IntList owners = new IntList();
    private int capacity;
    private Object[] arrays = {};

    // The changed and the added stamp of each row, if the component is watched.
    private long[] stamps = {};

    Table(Slot slot) {
      this.slot = slot;
    }

    void forget() {
      Columns.forget(arrays, 0, owners.size());
      owners.clear();
      if (capacity < slot.population) {
        allocate();
      }
    }

    void add(int location, Part part) {
      if (capacity == 0) {
        allocate();
      }
      int row = owners.size();
      owners.add(location);
      slot.type().store(part, arrays, 0, row);
      if (slot.isWatched()) {
        stamps[2 * row] = PartMarks.of(part).changed;
        stamps[2 * row + 1] = PartMarks.of(part).added;
      }
    }

    void restore(AggregateStorage storage) {
      for (int row = 0; row < owners.size(); row++) {
        int location = owners.get(row);
        slot.type().load(storage.attach(storage.objects[location], slot), arrays, 0, row);
        if (slot.isWatched()) {
          storage.setStamps(location, slot, stamps[2 * row], stamps[2 * row + 1]);
        }
      }
    }

    private void allocate() {
      capacity = slot.population + slot.population / 4;
      arrays = Columns.allocate(slot.type().columns(), capacity);
      stamps = new long[slot.isWatched() ? 2 * capacity : 0];
    }
  }
}
