package dev.colonnade.internal.state;

import dev.colonnade.internal.component.ComponentInfo;
import dev.colonnade.internal.component.Filter;
import dev.colonnade.internal.hierarchy.Hierarchy;
import dev.colonnade.internal.storage.Matcher;
import dev.colonnade.internal.storage.Storage;
import dev.colonnade.internal.util.IntList;
import java.util.BitSet;
import java.util.List;

/** Finds the entities that have the tag {@code Unsaved}, and their descendants. */
public final class UnsavedEntities {
  private final ComponentInfo tag;
  private final Storage storage;
  private final Hierarchy hierarchy;
  private final Matcher tagged;

  public UnsavedEntities(ComponentInfo tag, Storage storage, Hierarchy hierarchy) {
    this.tag = tag;
    this.storage = storage;
    this.hierarchy = hierarchy;
    tagged = storage.matcher(Filter.EVERYTHING.with(List.of(tag)));
  }

  /** Whether there are any. If there are none, it visits no entity. */
  public boolean exist() {
    return tagged.anyHas(tag);
  }

  /** Their indexes in the entity table. */
  public BitSet indexes() {
    BitSet found = new BitSet();
    if (!exist()) {
      return found;
    }
    IntList locations = new IntList();
    tagged.collect(locations);
    IntList waiting = new IntList();
    storage.readIndexes(locations, waiting);
    while (!waiting.isEmpty()) {
      int index = waiting.pop();
      if (!found.get(index)) {
        found.set(index);
        int child = hierarchy.firstChildOf(index);
        for (; child != Hierarchy.NONE; child = hierarchy.nextSiblingOf(child)) {
          waiting.add(child);
        }
      }
    }
    return found;
  }
}
