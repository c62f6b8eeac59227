package dev.colonnade.internal.state.save;

import static dev.colonnade.internal.util.Backports.toReadOnlyList;

import dev.colonnade.Struct;
import dev.colonnade.internal.component.Columns;
import dev.colonnade.internal.component.ComponentInfo;
import dev.colonnade.internal.component.Filter;
import dev.colonnade.internal.data.DataTypes;
import dev.colonnade.internal.entity.EntityTable;
import dev.colonnade.internal.hierarchy.Hierarchy;
import dev.colonnade.internal.mutation.AccessGuard;
import dev.colonnade.internal.schedule.Scheduler;
import dev.colonnade.internal.schedule.SchedulerState;
import dev.colonnade.internal.state.UnsavedEntities;
import dev.colonnade.internal.state.save.model.Owners;
import dev.colonnade.internal.state.save.model.SavedComponent;
import dev.colonnade.internal.state.save.model.SavedGaps;
import dev.colonnade.internal.state.save.model.SavedHierarchy;
import dev.colonnade.internal.state.save.model.SavedIds;
import dev.colonnade.internal.state.save.model.SavedWorld;
import dev.colonnade.internal.storage.Storage;
import dev.colonnade.internal.util.IntList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.LongToIntFunction;

/** Copies a world into its saved form, and writes that to a file. */
public final class WorldSaver {
  private final AccessGuard guard;
  private final EntityTable entities;
  private final Storage storage;
  private final Hierarchy hierarchy;
  private final UnsavedEntities unsaved;
  private final DataTypes types;
  private final SavedSingletons singletons;
  private final Scheduler scheduler;

  public WorldSaver(
      AccessGuard guard,
      EntityTable entities,
      Storage storage,
      Hierarchy hierarchy,
      UnsavedEntities unsaved,
      DataTypes types,
      SavedSingletons singletons,
      Scheduler scheduler) {
    this.guard = guard;
    this.entities = entities;
    this.storage = storage;
    this.hierarchy = hierarchy;
    this.unsaved = unsaved;
    this.types = types;
    this.singletons = singletons;
    this.scheduler = scheduler;
  }

  /** Copies the world now, and returns what writes the copy. */
  public FileSink.Writing save(Format format) {
    guard.checkBetweenSteps("save the world");
    SavedWorld world = capture(unsaved.indexes(), new BitSet());
    return out -> format.write(out, world);
  }

  /**
   * Copies the world for the start of a recording, between steps. That includes the {@code Unsaved}
   * entities: without them a replay would issue other ids, and visit entities in another order.
   */
  public SavedWorld captureForReplay() {
    return capture(new BitSet(), unsaved.indexes());
  }

  /**
   * Takes two sets of entity indexes.
   *
   * @param leftOut are saved as if they had been despawned
   * @param partial are saved without any component that lacks a codec
   */
  private SavedWorld capture(BitSet leftOut, BitSet partial) {
    IntList locations = new IntList();
    storage.matcher(Filter.EVERYTHING).collect(locations);
    SavedIds ids = ids(locations).without(leftOut);
    if (!leftOut.isEmpty()) {
      locations.retain(0, location -> !leftOut.get(storage.indexAt(location)));
    }
    LongToIntFunction positions = ids.positions();
    SchedulerState time = scheduler.capture();
    return new SavedWorld(
        ids,
        components(ids, locations, partial),
        hierarchy(ids, positions),
        gaps(positions),
        singletons.packResources(),
        singletons.packSystems(),
        SavedClocks.packTime(time),
        SavedClocks.packSwitches(time));
  }

  private SavedIds ids(IntList locations) {
    long[] alive = new long[locations.size()];
    Arrays.setAll(alive, position -> entities.idAt(storage.indexAt(locations.get(position))));
    return new SavedIds(
        alive, entities.freeIds(), entities.retiredIds(), entities.freshGeneration());
  }

  private List<SavedComponent> components(SavedIds ids, IntList locations, BitSet partial) {
    Map<ComponentInfo, Owners> owners = new HashMap<>();
    for (int position = 0; position < locations.size(); position++) {
      boolean isPartial = partial.get((int) ids.alive()[position]);
      for (ComponentInfo component : storage.componentsAt(locations.get(position))) {
        if (component.type().saved() && (!isPartial || types.isSaveable(component.type()))) {
          owners.computeIfAbsent(component, unused -> new Owners()).add(position);
        }
      }
    }
    return owners.entrySet().stream()
        .sorted(Map.Entry.comparingByKey(ComponentInfo.BY_NAME))
        .map(entry -> component(entry.getKey(), entry.getValue(), locations))
        .collect(toReadOnlyList());
  }

  private SavedComponent component(ComponentInfo component, Owners owners, IntList locations) {
    Object[] arrays = Columns.allocate(component.type().columns(), owners.size());
    owners.forEach(
        (row, position) -> storage.readFields(locations.get(position), component, arrays, row));

    return new SavedComponent(
        new ValuePacker(types).packColumns(component.name(), component.type(), arrays),
        component.javaType() == Struct.class,
        owners);
  }

  private List<SavedGaps> gaps(LongToIntFunction positions) {
    return storage.gaps().stream()
        .map(
            gaps ->
                new SavedGaps(
                    positions.applyAsInt(entities.idAt(storage.indexAt(gaps.location()))),
                    gaps.rows()))
        .filter(gaps -> gaps.entity() >= 0)
        .sorted(Comparator.comparingInt(SavedGaps::entity))
        .collect(toReadOnlyList());
  }

  private SavedHierarchy hierarchy(SavedIds ids, LongToIntFunction positions) {
    IntList children = new IntList();
    IntList parents = new IntList();
    for (int parent = 0; parent < ids.alive().length; parent++) {
      int child = hierarchy.firstChildOf((int) ids.alive()[parent]);
      for (; child != Hierarchy.NONE; child = hierarchy.nextSiblingOf(child)) {
        int position = positions.applyAsInt(entities.idAt(child));
        if (position >= 0) {
          children.add(position);
          parents.add(parent);
        }
      }
    }
    return new SavedHierarchy(children.toArray(), parents.toArray());
  }
}
