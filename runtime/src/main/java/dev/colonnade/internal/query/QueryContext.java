package dev.colonnade.internal.query;

import dev.colonnade.internal.command.Guard;
import dev.colonnade.internal.entity.EntityTable;
import dev.colonnade.internal.hierarchy.Hierarchy;
import dev.colonnade.internal.storage.ChangeClock;
import dev.colonnade.internal.storage.Components;
import dev.colonnade.internal.storage.Storage;
import dev.colonnade.internal.storage.Structure;

/** The parts of a world that queries read. */
public record QueryContext(
    EntityTable entities,
    Storage storage,
    Components components,
    Hierarchy hierarchy,
    Structure structure,
    ChangeClock clock,
    Guard guard) {
  /** The location of the parent of the entity at a location, or -1. */
  public int parentAt(int location) {
    int parent = hierarchy.parentOf(storage.indexAt(location));
    return parent == Hierarchy.NONE ? -1 : entities.locationAt(parent);
  }
}
