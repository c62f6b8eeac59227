package dev.colonnade.internal.storage.chunk;

import static dev.colonnade.internal.util.Backports.toReadOnlyList;

import dev.colonnade.internal.change.ChangeClock;
import dev.colonnade.internal.component.ComponentInfo;
import dev.colonnade.internal.component.ComponentList;
import dev.colonnade.spi.ViewScope;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The archetypes of a world, and the edges between them. */
final class Archetypes {
  /** The archetype without components, from which every spawn starts. */
  final Archetype empty;

  private final ChunkTable chunks;
  private final SparseComponents sparse;
  private final ChangeClock clock;
  private final ViewScope scope;
  private final Map<List<ComponentInfo>, Archetype> byComponents = new HashMap<>();

  private final AwakeArchetypes awake;

  Archetypes(
      ChunkTable chunks,
      AwakeArchetypes awake,
      SparseComponents sparse,
      ChangeClock clock,
      ViewScope scope) {
    this.awake = awake;
    this.sparse = sparse;
    this.chunks = chunks;
    this.clock = clock;
    this.scope = scope;
    empty = of(List.of());
  }

  /** In no order. */
  Collection<Archetype> all() {
    return byComponents.values();
  }

  /** The archetype of components that are in order of name. */
  Archetype of(List<ComponentInfo> sortedComponents) {
    Archetype archetype = byComponents.get(sortedComponents);
    if (archetype == null) {
      archetype = new Archetype(sortedComponents, chunks, awake, clock, scope);
      byComponents.put(List.copyOf(sortedComponents), archetype);
    }
    return archetype;
  }

  ArchetypeEdge setting(Archetype source, ComponentList types) {
    ArchetypeEdge edge = source.edges.find(types.id);
    return edge != null ? edge : planSetting(source, types);
  }

  ArchetypeEdge removing(Archetype source, ComponentInfo component) {
    ArchetypeEdge edge = source.edges.find(~component.id);
    return edge != null ? edge : planRemoving(source, component);
  }

  /** Drops the archetypes without entities, and the spare memory of the others. */
  void trim() {
    awake.trim();
    all().forEach(Archetype::trim);
    all().removeIf(archetype -> archetype != empty && archetype.size() == 0);
  }

  private ArchetypeEdge planSetting(Archetype source, ComponentList types) {
    List<ComponentInfo> components = new ArrayList<>(Arrays.asList(source.components));
    for (ComponentInfo added : types.components) {
      if (added.isSparse()) {
        continue;
      }
      components.removeIf(
          component ->
              component == added || (added.family != null && component.family == added.family));
      components.add(added);
    }
    components.sort(ComponentInfo.BY_NAME);
    return source.edges.add(
        new ArchetypeEdge(types.id, source, of(components), types.components, sparse));
  }

  private ArchetypeEdge planRemoving(Archetype source, ComponentInfo removed) {
    List<ComponentInfo> components =
        Arrays.stream(source.components)
            .filter(component -> component != removed && component.family != removed)
            .collect(toReadOnlyList());
    return source.edges.add(
        new ArchetypeEdge(~removed.id, source, of(components), new ComponentInfo[0], sparse));
  }
}
