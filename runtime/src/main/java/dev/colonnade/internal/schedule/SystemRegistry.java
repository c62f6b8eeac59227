package dev.colonnade.internal.schedule;

import dev.colonnade.internal.component.ComponentInfo;
import dev.colonnade.internal.component.Filter;
import dev.colonnade.internal.resource.ResourceCell;
import dev.colonnade.internal.storage.aggregate.ObjectFilter;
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
public final class SystemRegistry {
  /** The systems of each class, numbered as in the definition. */
  final List<List<BoundSystem>> systemsByClass = new ArrayList<>();

  private final Map<SystemClass, ResourceCell> instances = new LinkedHashMap<>();

  // For each resource or instance that is needed, the systems and hooks that need it.
  private final Map<ResourceCell, Set<String>> users = new LinkedHashMap<>();

  SystemRegistry(WorldDefinition definition, Services services) {
    List<Runnable> systemMakers = new ArrayList<>();
    for (SystemClass owner : definition.systemClasses()) {
      ResourceCell instance = new ResourceCell(owner.type(), "", null);
      instances.put(owner, instance);
      List<BoundSystem> systems = new ArrayList<>();
      systemsByClass.add(systems);
      for (SystemClass.SystemMethod method : owner.systems()) {
        SystemWiring wiring = new SystemWiring(services, instance);
        SystemBody body = method.body().apply(wiring);
        wiring.watchFor(wiring.watcher);
        noteNeeds(BoundSystem.nameOf(owner, method.method()), wiring, instance);
        systemMakers.add(() -> systems.add(new BoundSystem(owner, method, body, wiring, services)));
      }
      owner.hooks().forEach(method -> addHook(owner, method, instance, services));
    }
    systemMakers.forEach(Runnable::run);
  }

  /** The cell of each system class's instance. It is empty if the class needs none. */
  public Collection<ResourceCell> instances() {
    return Collections.unmodifiableCollection(instances.values());
  }

  /** Whether a system or hook takes this resource or instance. */
  public boolean needs(ResourceCell cell) {
    return users.containsKey(cell);
  }

  /** Takes a user's instance for the nearest of its classes that has systems or hooks. */
  public void give(Object instance) {
    for (Class<?> type = instance.getClass(); type != null; type = type.getSuperclass()) {
      for (ResourceCell cell : instances.values()) {
        if (cell.type == type) {
          cell.value = instance;
          return;
        }
      }
    }
    List<ResourceCell> implemented =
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
      SystemClass owner, SystemClass.HookMethod method, ResourceCell instance, Services services) {
    SystemWiring wiring = new SystemWiring(services, instance);
    SystemBody body = method.body().apply(wiring);
    String name = BoundSystem.nameOf(owner, method.method());
    noteNeeds(name, wiring, instance);
    SliceContext context =
        new SliceContext(
            services,
            services.hooks().commands(),
            new ObjectFilter(Filter.EVERYTHING, List.of()),
            wiring.writers,
            true);
    ComponentInfo component = services.context().components().of(method.type(), method.variant());
    services.hooks().add(method.kind(), component, new BoundHook(name, body, context));
  }

  private void noteNeeds(String name, SystemWiring wiring, ResourceCell instance) {
    Stream.concat(
            wiring.resources.stream(), wiring.usesInstance ? Stream.of(instance) : Stream.empty())
        .forEach(cell -> users.computeIfAbsent(cell, unused -> new LinkedHashSet<>()).add(name));
  }
}
