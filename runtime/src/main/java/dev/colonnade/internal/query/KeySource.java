package dev.colonnade.internal.query;

import dev.colonnade.internal.component.Columns;
import dev.colonnade.internal.component.ComponentInfo;
import dev.colonnade.internal.storage.Storage;
import dev.colonnade.internal.util.IntList;
import java.lang.reflect.Array;
import java.util.Arrays;
import java.util.function.ObjIntConsumer;
import org.jspecify.annotations.Nullable;

/** Reads what a sort key is made from: one column of a component, or the whole component. */
final class KeySource {
  static final int WHOLE = -1;

  private final Storage storage;
  private final ComponentInfo component;
  private final int column;
  private Object cells;

  KeySource(Storage storage, ComponentInfo component, int column) {
    this.storage = storage;
    this.component = component;
    this.column = column;
    cells = allocate(0);
  }

  /** An array with a cell for each location, which the next call reuses. */
  Object read(IntList locations) {
    if (Array.getLength(cells) < locations.size()) {
      cells = allocate(locations.array().length);
    }
    if (column != WHOLE) {
      storage.readColumn(locations, component, column, cells);
    } else {
      for (int i = 0; i < locations.size(); i++) {
        ((@Nullable Object[]) cells)[i] = storage.find(locations.get(i), component);
      }
    }
    return cells;
  }

  /** Passes on the object in each location's cell, with its place, and keeps no reference to it. */
  void forEachObject(IntList locations, ObjIntConsumer<@Nullable Object> action) {
    try {
      Object[] objects = (Object[]) read(locations);
      for (int i = 0; i < locations.size(); i++) {
        action.accept(objects[i], i);
      }
    } finally {
      Arrays.fill((Object[]) cells, 0, locations.size(), null);
    }
  }

  void trim() {
    cells = allocate(0);
  }

  private Object allocate(int length) {
    return column == WHOLE
        ? new Object[length]
        : Columns.allocate(component.type().columns().get(column), length);
  }
}
