package dev.colonnade.internal.state.save;

import dev.colonnade.Struct;
import dev.colonnade.internal.component.Columns;
import dev.colonnade.internal.component.ComponentInfo;
import dev.colonnade.internal.component.Filter;
import dev.colonnade.internal.entity.EntityTable;
import dev.colonnade.internal.hierarchy.Hierarchy;
import dev.colonnade.internal.schedule.SchedulerState;
import dev.colonnade.internal.state.save.model.SavedComponent;
import dev.colonnade.internal.state.save.model.SavedHierarchy;
import dev.colonnade.internal.state.save.model.SavedIds;
import dev.colonnade.internal.state.save.model.SavedWorld;
import dev.colonnade.internal.storage.Storage;
import dev.colonnade.internal.util.IntList;
import dev.colonnade.internal.world.Engine;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Copies a world into its saved form. */
public final class WorldCapture {
  private final Engine engine;
  private final Storage storage;
  // Of every entity, in iteration order.
  private final IntList locations = new IntList();

  private WorldCapture(Engine engine) {
    this.engine = engine;
    storage = engine.storage();
    storage.matcher(Filter.EVERYTHING).collect(locations);
  }

  /** No step may be running. */
  public static SavedWorld of(Engine engine) {
    WorldCapture capture = new WorldCapture(engine);
    SavedIds ids = capture.ids();
    SavedSingletons singletons = new SavedSingletons(engine);
    SchedulerState scheduler = engine.scheduler().capture();
    return new SavedWorld(
        ids,
        capture.components(),
        capture.hierarchy(ids),
        singletons.packResources(),
        singletons.packSystems(),
        SavedClocks.packTime(scheduler),
        SavedClocks.packSwitches(scheduler));
  }

  private SavedIds ids() {
    EntityTable entities = engine.entities();
    long[] alive = new long[locations.size()];
    Arrays.setAll(alive, position -> entities.idAt(storage.indexAt(locations.get(position))));
    return new SavedIds(
        alive, entities.freeIds(), entities.retiredIds(), entities.freshGeneration());
  }

  private List<SavedComponent> components() {
    Map<ComponentInfo, IntList> owners = new HashMap<>();
    for (int position = 0; position < locations.size(); position++) {
      for (ComponentInfo component : storage.componentsAt(locations.get(position))) {
        if (component.type().saved()) {
          owners.computeIfAbsent(component, unused -> new IntList()).add(position);
        }
      }
    }
    return owners.entrySet().stream()
        .sorted(Map.Entry.comparingByKey(ComponentInfo.BY_NAME))
        .map(entry -> component(entry.getKey(), entry.getValue().toArray()))
        .toList();
  }

  private SavedComponent component(ComponentInfo component, int[] owners) {
    Object[] arrays = Columns.allocate(component.type().columns(), owners.length);
    for (int row = 0; row < owners.length; row++) {
      storage.readFields(locations.get(owners[row]), component, arrays, row);
    }
    return new SavedComponent(
        new ValuePacker(engine.codecs()).packColumns(component.name(), component.type(), arrays),
        component.javaType() == Struct.class,
        owners);
  }

  private SavedHierarchy hierarchy(SavedIds ids) {
    Hierarchy hierarchy = engine.hierarchy();
    IntList children = new IntList();
    IntList parents = new IntList();
    for (int parent = 0; parent < ids.alive().length; parent++) {
      int child = hierarchy.firstChildOf((int) ids.alive()[parent]);
      for (; child != Hierarchy.NONE; child = hierarchy.nextSiblingOf(child)) {
        children.add(ids.positionOf(engine.entities().idAt(child)));
        parents.add(parent);
      }
    }
    return new SavedHierarchy(children.toArray(), parents.toArray());
  }
}
