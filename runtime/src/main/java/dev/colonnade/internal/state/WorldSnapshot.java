package dev.colonnade.internal.state;

import dev.colonnade.Snapshot;
import dev.colonnade.internal.entity.EntityTable;
import dev.colonnade.internal.event.EventQueue;
import dev.colonnade.internal.hierarchy.Hierarchy;
import dev.colonnade.internal.schedule.SchedulerState;
import dev.colonnade.internal.storage.StorageImage;
import java.util.List;

/** The copies that make up a snapshot. The large ones are reused by the next capture. */
final class WorldSnapshot implements Snapshot {
  final Snapshots owner;
  final EntityTable.Image entities = new EntityTable.Image();
  final Hierarchy hierarchy = new Hierarchy();
  final StorageImage storage;
  SchedulerState scheduler;
  List<EventQueue.State> events = List.of();
  List<EncodedComponent> references = List.of();
  List<ResourceCopy> cells = List.of();

  WorldSnapshot(Snapshots owner, StorageImage storage, SchedulerState scheduler) {
    this.owner = owner;
    this.storage = storage;
    this.scheduler = scheduler;
  }

  @Override
  public int entityCount() {
    return entities.aliveCount();
  }
}
