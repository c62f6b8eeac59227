package dev.colonnade.internal.snapshot;

import dev.colonnade.internal.resource.Codecs;
import dev.colonnade.internal.storage.Columns;
import dev.colonnade.internal.storage.Matcher;
import dev.colonnade.internal.storage.Slot;
import dev.colonnade.internal.storage.Storage;
import dev.colonnade.internal.util.IntList;
import java.util.Iterator;
import org.jspecify.annotations.Nullable;

/** The deep copy of one component's references, on every entity that has it. */
final class EncodedComponent {
  private final Storage storage;
  private final Slot slot;
  private final EncodedRows rows;
  private final IntList locations = new IntList();

  EncodedComponent(Storage storage, Slot slot, Matcher holders, Codecs codecs) {
    this.storage = storage;
    this.slot = slot;
    rows = new EncodedRows(slot.type(), codecs);
    holders.collect(locations);
    Object[] arrays = Columns.allocate(slot.type().columns(), 1);
    for (int i = 0; i < locations.size(); i++) {
      storage.readFields(locations.get(i), slot, arrays, 0);
      rows.add(arrays);
    }
  }

  /** Decodes now, and returns what puts the objects in place once the storage is restored. */
  Runnable prepareRestore() {
    Iterator<@Nullable Object> decoded = rows.decode();
    return () -> {
      Object[] arrays = Columns.allocate(slot.type().columns(), 1);
      for (int i = 0; i < locations.size(); i++) {
        storage.readFields(locations.get(i), slot, arrays, 0);
        rows.put(decoded, arrays);
        storage.writeFields(locations.get(i), slot, arrays, 0);
      }
    };
  }
}
