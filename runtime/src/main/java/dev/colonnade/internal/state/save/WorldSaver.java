package dev.colonnade.internal.state.save;

import dev.colonnade.Struct;
import dev.colonnade.internal.component.Columns;
import dev.colonnade.internal.component.ComponentInfo;
import dev.colonnade.internal.component.Filter;
import dev.colonnade.internal.entity.EntityTable;
import dev.colonnade.internal.hierarchy.Hierarchy;
import dev.colonnade.internal.mutation.AccessGuard;
import dev.colonnade.internal.resource.Codecs;
import dev.colonnade.internal.schedule.Scheduler;
import dev.colonnade.internal.schedule.SchedulerState;
import dev.colonnade.internal.state.save.model.Owners;
import dev.colonnade.internal.state.save.model.SavedComponent;
import dev.colonnade.internal.state.save.model.SavedHierarchy;
import dev.colonnade.internal.state.save.model.SavedIds;
import dev.colonnade.internal.state.save.model.SavedWorld;
import dev.colonnade.internal.storage.Storage;
import dev.colonnade.internal.util.IntList;
import java.util.Arrays;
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
  private final Codecs codecs;
  private final SavedSingletons singletons;
  private final Scheduler scheduler;

  public WorldSaver(
      AccessGuard guard,
      EntityTable entities,
      Storage storage,
      Hierarchy hierarchy,
      Codecs codecs,
      SavedSingletons singletons,
      Scheduler scheduler) {
    this.guard = guard;
    this.entities = entities;
    this.storage = storage;
    this.hierarchy = hierarchy;
    this.codecs = codecs;
    this.singletons = singletons;
    this.scheduler = scheduler;
  }

  /** Copies the world now, and returns what writes the copy. */
  public FileSink.Writing save(Format format) {
    SavedWorld world = capture();
    return out -> format.write(out, world);
  }

  public SavedWorld capture() {
    guard.checkBetweenSteps("save the world");
    IntList locations = new IntList();
    storage.matcher(Filter.EVERYTHING).collect(locations);
    SavedIds ids = ids(locations);
    SchedulerState time = scheduler.capture();
    return new SavedWorld(
        ids,
        components(locations),
        hierarchy(ids),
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

  private List<SavedComponent> components(IntList locations) {
    Map<ComponentInfo, Owners> owners = new HashMap<>();
    for (int position = 0; position < locations.size(); position++) {
      for (ComponentInfo component : storage.componentsAt(locations.get(position))) {
        if (component.type().saved()) {
          owners.computeIfAbsent(component, unused -> new Owners()).add(position);
        }
      }
    }
    return owners.entrySet().stream()
        .sorted(Map.Entry.comparingByKey(ComponentInfo.BY_NAME))
        .map(entry -> component(entry.getKey(), entry.getValue(), locations))
        .toList();
  }

  private SavedComponent component(ComponentInfo component, Owners owners, IntList locations) {
    Object[] arrays = Columns.allocate(component.type().columns(), owners.size());
    owners.forEach(
        (row, position) -> storage.readFields(locations.get(position), component, arrays, row));
    return new SavedComponent(
        new ValuePacker(codecs).packColumns(component.name(), component.type(), arrays),
        component.javaType() == Struct.class,
        owners);
  }

  private SavedHierarchy hierarchy(SavedIds ids) {
    LongToIntFunction positions = ids.positions();
    IntList children = new IntList();
    IntList parents = new IntList();
    for (int parent = 0; parent < ids.alive().length; parent++) {
      int child = hierarchy.firstChildOf((int) ids.alive()[parent]);
      for (; child != Hierarchy.NONE; child = hierarchy.nextSiblingOf(child)) {
        children.add(positions.applyAsInt(entities.idAt(child)));
        parents.add(parent);
      }
    }
    return new SavedHierarchy(children.toArray(), parents.toArray());
  }
}
