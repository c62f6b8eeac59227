package dev.colonnade.internal.difference;

import dev.colonnade.Entity;
import dev.colonnade.internal.entity.EntityTable;
import java.util.Arrays;
import java.util.BitSet;

/** Who lives at each index of the entity table, and who will next. */
final class FrozenIds {
  static final FrozenIds NONE = new FrozenIds(new EntityTable(), new BitSet());

  // The id that lives at an index, or else the one that it will issue next; 0 if it is retired.
  private long[] ids;
  private final BitSet alive = new BitSet();
  private final BitSet unsaved;
  private final int freshGeneration;

  FrozenIds(EntityTable entities, BitSet unsaved) {
    this.unsaved = unsaved;
    freshGeneration = entities.freshGeneration();
    ids = new long[entities.slotCount()];
    for (int index = 0; index < ids.length; index++) {
      if (entities.locationAt(index) >= 0) {
        alive.set(index);
        ids[index] = entities.idAt(index);
      }
    }
    for (long id : entities.freeIds()) {
      ids[(int) id] = id;
    }
  }

  void shareWith(FrozenIds earlier) {
    if (Arrays.equals(ids, earlier.ids)) {
      ids = earlier.ids;
    }
  }

  /** No index from this one on has been issued. */
  int slotCount() {
    return ids.length;
  }

  /** The id that lives at an index, or else the next that will. */
  long idAt(int index) {
    return index < ids.length ? ids[index] : (long) freshGeneration << 32 | index;
  }

  /** The id of the entity at an index, or 0 if there is none or it is unsaved. */
  long savedIdAt(int index) {
    return alive.get(index) && !unsaved.get(index) ? ids[index] : 0;
  }

  boolean isAlive(int index) {
    return alive.get(index);
  }

  boolean isUnsaved(int index) {
    return unsaved.get(index);
  }

  boolean isUnsaved(Entity entity) {
    return isAlive(entity) && isUnsaved(entity.index());
  }

  boolean isSaved(Entity entity) {
    return isAlive(entity) && !isUnsaved(entity.index());
  }

  private boolean isAlive(Entity entity) {
    return entity.index() >= 0 && alive.get(entity.index()) && ids[entity.index()] == entity.id();
  }
}
