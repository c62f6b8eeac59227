package dev.colonnade.internal.storage.aggregate;

import dev.colonnade.internal.component.Columns;
import dev.colonnade.internal.component.ComponentInfo;
import dev.colonnade.internal.storage.StorageImage;
import dev.colonnade.internal.util.Bytes;
import dev.colonnade.internal.util.IntList;
import dev.colonnade.spi.GameObject;
import dev.colonnade.spi.Part;
import java.util.LinkedHashMap;
import java.util.Map;

/** A copy of every game object: its id, and each component's fields in a table per type. */
final class ObjectImage implements StorageImage {
  private final AggregateStorage storage;
  private final Map<ObjectStore, Table> tables = new LinkedHashMap<>();
  private long[] ids = {};
  private int size;

  ObjectImage(AggregateStorage storage) {
    this.storage = storage;
  }

  @Override
  public void capture() {
    size = storage.size;
    long held = (long) ids.length * Long.BYTES;
    long needed = (long) size * Long.BYTES;
    for (Table table : tables.values()) {
      held += table.bytesFor(table.capacity);
      needed += table.bytesFor(table.store.population);
    }
    if (Bytes.isWasteful(held, needed)) {
      tables.clear();
      ids = new long[size];
    } else if (ids.length < size) {
      ids = new long[size + size / 4];
    }
    tables.values().forEach(Table::forget);
    for (int location = 0; location < size; location++) {
      GameObject object = storage.objects[location];
      ids[location] = object.id();
      for (Part part : object.buckets()) {
        if (part != null) {
          tables.computeIfAbsent(ObjectStore.of(part), Table::new).add(location, part);
        }
      }
    }
  }

  @Override
  public void restore() {
    storage.clear();
    for (int location = 0; location < size; location++) {
      storage.append(new GameObject(ids[location]));
    }
    tables.values().forEach(Table::restore);
  }

  private final class Table {
    private static final int OWN_BYTES = 256;

    private final ObjectStore store;
    private final ComponentInfo component;
    private final boolean watched;
    private final int rowBytes;
    private final IntList owners = new IntList();
    private int capacity;
    private Object[] arrays = {};

    // The changed and the added stamp of each row, if the component is watched.
    private long[] stamps = {};

    Table(ObjectStore store) {
      this.store = store;
      this.component = store.component;
      this.watched = storage.clock.isWatched(component);
      rowBytes = Integer.BYTES + Columns.rowBytes(component.type().columns());
    }

    long bytesFor(int rows) {
      return rows == 0 ? 0 : OWN_BYTES + (long) rows * rowBytes;
    }

    void forget() {
      Columns.forget(arrays, 0, owners.size());
      owners.clear();
      if (capacity < store.population) {
        allocate();
      }
    }

    void add(int location, Part part) {
      if (capacity == 0) {
        allocate();
      }
      int row = owners.size();
      owners.add(location);
      component.type().store(part, arrays, 0, row);
      if (watched) {
        stamps[2 * row] = PartStamps.of(part).changed;
        stamps[2 * row + 1] = PartStamps.of(part).added;
      }
    }

    void restore() {
      for (int row = 0; row < owners.size(); row++) {
        int location = owners.get(row);
        component
            .type()
            .load(
                storage.attach(storage.objects[location], storage.newPart(component)),
                arrays,
                0,
                row);
        if (watched) {
          storage.setStamps(location, component, stamps[2 * row], stamps[2 * row + 1]);
        }
      }
    }

    private void allocate() {
      capacity = store.population + store.population / 4;
      arrays = Columns.allocate(component.type().columns(), capacity);
      stamps = new long[watched ? 2 * capacity : 0];
    }
  }
}
