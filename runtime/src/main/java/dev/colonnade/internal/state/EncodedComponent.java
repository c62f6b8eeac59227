package dev.colonnade.internal.state;

import dev.colonnade.internal.component.Columns;
import dev.colonnade.internal.component.ComponentInfo;
import dev.colonnade.internal.resource.Codecs;
import dev.colonnade.internal.storage.Matcher;
import dev.colonnade.internal.storage.Storage;
import dev.colonnade.internal.util.IntList;
import java.util.Iterator;
import org.jspecify.annotations.Nullable;

/** The deep copy of one component's references, on every entity that has it. */
final class EncodedComponent {
  private final Storage storage;
  private final ComponentInfo component;
  private final EncodedRows rows;
  private final IntList locations = new IntList();

  EncodedComponent(Storage storage, ComponentInfo component, Matcher holders, Codecs codecs) {
    this.storage = storage;
    this.component = component;
    rows = new EncodedRows(component.type(), codecs);
    holders.collect(locations);
    Object[] arrays = Columns.allocate(component.type().columns(), 1);
    for (int i = 0; i < locations.size(); i++) {
      storage.readFields(locations.get(i), component, arrays, 0);
      rows.add(arrays);
    }
  }

  /** Decodes now, and returns what puts the objects in place once the storage is restored. */
  Runnable prepareRestore() {
    Iterator<@Nullable Object> decoded = rows.decode();
    return () -> {
      Object[] arrays = Columns.allocate(component.type().columns(), 1);
      for (int i = 0; i < locations.size(); i++) {
        storage.readFields(locations.get(i), component, arrays, 0);
        rows.put(decoded, arrays);
        storage.writeFields(locations.get(i), component, arrays, 0);
      }
    };
  }
}
