package dev.colonnade.internal.query;

import dev.colonnade.internal.change.ChangeClock;
import dev.colonnade.internal.change.StructureVersion;
import dev.colonnade.internal.component.ComponentRegistry;
import dev.colonnade.internal.entity.EntityTable;
import dev.colonnade.internal.hierarchy.Hierarchy;
import dev.colonnade.internal.mutation.AccessGuard;
import dev.colonnade.internal.storage.Storage;

/** The parts of a world that queries read. */
public record QueryContext(
    EntityTable entities,
    Storage storage,
    ComponentRegistry components,
    Hierarchy hierarchy,
    StructureVersion structure,
    ChangeClock clock,
    AccessGuard guard) {
  /** The location of the parent of the entity at a location, or -1. */
  public int parentAt(int location) {
    int parent = hierarchy.parentOf(storage.indexAt(location));
    return parent == Hierarchy.NONE ? -1 : entities.locationAt(parent);
  }
}
