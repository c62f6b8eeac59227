package dev.colonnade.internal.schedule;

import dev.colonnade.internal.resource.Cell;
import dev.colonnade.internal.storage.Filter;
import dev.colonnade.internal.storage.ObjectFilter;
import dev.colonnade.internal.storage.Slot;
import dev.colonnade.internal.util.Names;
import dev.colonnade.spi.SystemBody;
import dev.colonnade.spi.SystemClass;
import dev.colonnade.spi.WorldDefinition;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Wires a world's systems and hooks, and holds the instances that they run on. */
public final class Roster {
  /** The systems of each class, numbered as in the definition. */
  final List<List<SystemNode>> nodesByClass = new ArrayList<>();

  private final Map<SystemClass, Cell> instances = new LinkedHashMap<>();

  // For each resource or instance that is needed, the systems and hooks that need it.
  private final Map<Cell, Set<String>> users = new LinkedHashMap<>();

  Roster(WorldDefinition definition, Services services) {
    List<Runnable> nodeMakers = new ArrayList<>();
    for (SystemClass owner : definition.systemClasses()) {
      Cell instance = new Cell(owner.type(), "", null);
      instances.put(owner, instance);
      List<SystemNode> nodes = new ArrayList<>();
      nodesByClass.add(nodes);
      for (SystemClass.SystemMethod method : owner.systems()) {
        SystemWiring wiring = new SystemWiring(services, instance);
        SystemBody body = method.body().apply(wiring);
        wiring.watchFor(wiring.watcher);
        noteNeeds(SystemNode.nameOf(owner, method.method()), wiring, instance);
        nodeMakers.add(() -> nodes.add(new SystemNode(owner, method, body, wiring, services)));
      }
      owner.hooks().forEach(method -> addHook(owner, method, instance, services));
    }
    nodeMakers.forEach(Runnable::run);
  }

  /** The cell of each system class's instance. It is empty if the class needs none. */
  public Collection<Cell> instances() {
    return Collections.unmodifiableCollection(instances.values());
  }

  /** Whether a system or hook takes this resource or instance. */
  public boolean needs(Cell cell) {
    return users.containsKey(cell);
  }

  /** Takes a user's instance for the nearest of its classes that has systems or hooks. */
  public void give(Object instance) {
    for (Class<?> type = instance.getClass(); type != null; type = type.getSuperclass()) {
      for (Cell cell : instances.values()) {
        if (cell.type == type) {
          cell.value = instance;
          return;
        }
      }
    }
    List<Cell> implemented =
        instances.values().stream().filter(cell -> cell.type.isInstance(instance)).toList();
    if (implemented.isEmpty()) {
      throw new IllegalArgumentException(
          instance.getClass().getName()
              + " is not a system class of this world. List it in a @Schedule or in @Ecs(hooks ="
              + " ...), or pass it to resource(...).");
    }
    implemented.forEach(cell -> cell.value = instance);
  }

  /** Makes the instances that are needed and were not given, where it can. */
  public void makeDefaults() {
    instances.forEach(
        (owner, cell) -> {
          Supplier<?> factory = owner.factory();
          if (cell.value == null && factory != null && users.containsKey(cell)) {
            cell.value = factory.get();
          }
        });
  }

  /** A line for each thing that a system needs and the world lacks, with the way to give it. */
  public List<String> missing() {
    List<String> lines = new ArrayList<>();
    users.forEach(
        (cell, names) -> {
          if (cell.value == null) {
            String type = Names.of(cell.type);
            String name = cell.name.isEmpty() ? "" : "\"" + cell.name + "\", ";
            lines.add(
                instances.containsValue(cell)
                    ? "an instance of "
                        + type
                        + ", for "
                        + String.join(", ", names)
                        + ": call systems(new "
                        + type
                        + "(...))"
                    : "the resource "
                        + cell
                        + ", for "
                        + String.join(", ", names)
                        + ": call resource("
                        + name
                        + type
                        + ".class, ...)");
          }
        });
    return lines;
  }

  private void addHook(
      SystemClass owner, SystemClass.HookMethod method, Cell instance, Services services) {
    SystemWiring wiring = new SystemWiring(services, instance);
    SystemBody body = method.body().apply(wiring);
    String name = SystemNode.nameOf(owner, method.method());
    noteNeeds(name, wiring, instance);
    Lane lane =
        new Lane(
            services,
            services.hooks().commands(),
            new ObjectFilter(Filter.EVERYTHING, List.of()),
            wiring.writers,
            true);
    Slot slot = services.context().components().of(method.type(), method.variant());
    services.hooks().add(method.kind(), slot, new BoundHook(name, body, lane));
  }

  private void noteNeeds(String name, SystemWiring wiring, Cell instance) {
    Stream.concat(
            wiring.resources.stream(), wiring.usesInstance ? Stream.of(instance) : Stream.empty())
        .forEach(cell -> users.computeIfAbsent(cell, unused -> new LinkedHashSet<>()).add(name));
  }
}
