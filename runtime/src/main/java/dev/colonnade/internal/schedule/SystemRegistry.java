package dev.colonnade.internal.schedule;

import static dev.colonnade.internal.util.Backports.toReadOnlyList;

import dev.colonnade.internal.resource.ResourceCell;
import dev.colonnade.internal.util.Names;
import dev.colonnade.spi.SystemClass;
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
public final class SystemRegistry {
  /** The systems of each class, numbered as in the definition. */
  final List<List<BoundSystem>> systemsByClass = new ArrayList<>();

  private final Map<ResourceCell, SystemClass> instances = new LinkedHashMap<>();

  // For each resource or instance that is needed, the systems and hooks that need it.
  private final Map<ResourceCell, Set<String>> users = new LinkedHashMap<>();

  public SystemRegistry(List<SystemClass> classes, SystemBinder binder) {
    List<List<Supplier<BoundSystem>>> wired = new ArrayList<>();
    for (SystemClass owner : classes) {
      ResourceCell instance = new ResourceCell(owner.type(), "", null);
      instances.put(instance, owner);
      List<Supplier<BoundSystem>> systems = new ArrayList<>();
      wired.add(systems);
      for (SystemClass.SystemMethod method : owner.systems()) {
        SystemWiring wiring = binder.newWiring(instance);
        systems.add(binder.bindSystem(owner, method, wiring));
        noteNeeds(BoundSystem.nameOf(owner, method.method()), wiring, instance);
      }
      for (SystemClass.HookMethod method : owner.hooks()) {
        SystemWiring wiring = binder.newWiring(instance);
        String name = BoundSystem.nameOf(owner, method.method());
        binder.bindHook(name, method, wiring);
        noteNeeds(name, wiring, instance);
      }
    }
    wired.forEach(
        systems ->
            systemsByClass.add(systems.stream().map(Supplier::get).collect(toReadOnlyList())));
  }

  /** The cell of each system class's instance. It is empty if the class needs none. */
  public Collection<ResourceCell> instances() {
    return Collections.unmodifiableCollection(instances.keySet());
  }

  /** Whether a system or hook takes this resource or instance. */
  public boolean needs(ResourceCell cell) {
    return users.containsKey(cell);
  }

  /** Takes a user's instance for the nearest of its classes that has systems or hooks. */
  public void give(Object instance) {
    for (Class<?> type = instance.getClass(); type != null; type = type.getSuperclass()) {
      for (ResourceCell cell : instances.keySet()) {
        if (cell.type == type) {
          cell.value = instance;
          return;
        }
      }
    }
    List<ResourceCell> implemented =
        instances.keySet().stream()
            .filter(cell -> cell.type.isInstance(instance))
            .collect(toReadOnlyList());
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
        (cell, owner) -> {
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
                instances.containsKey(cell)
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

  private void noteNeeds(String name, SystemWiring wiring, ResourceCell instance) {
    Stream.concat(
            wiring.resources.stream(), wiring.usesInstance ? Stream.of(instance) : Stream.empty())
        .forEach(cell -> users.computeIfAbsent(cell, unused -> new LinkedHashSet<>()).add(name));
  }
}
