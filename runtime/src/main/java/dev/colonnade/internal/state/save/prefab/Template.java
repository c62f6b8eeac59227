package dev.colonnade.internal.state.save.prefab;

import dev.colonnade.Entity;
import dev.colonnade.World;
import dev.colonnade.internal.component.ComponentInfo;
import dev.colonnade.internal.component.ComponentRegistry;
import dev.colonnade.internal.state.save.SavedNames;
import dev.colonnade.internal.util.Limits;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A prefab with its inheritance worked out. Templates share their bases and children. */
public final class Template {
  /** By {@link SavedNames.Destination#place()}. */
  final Map<Object, PrefabPart> parts;

  /** How many entities it spawns. */
  final long size;

  /** The length of its longest chain of bases and children, itself included. */
  final int depth;

  private final @Nullable Template base;
  private final List<Template> children;

  Template(@Nullable Template base, Map<Object, PrefabPart> parts, List<Template> children) {
    this.base = base;
    this.parts = parts;
    this.children = children;
    size = (base == null ? 1 : base.size) + children.stream().mapToLong(child -> child.size).sum();
    depth =
        1
            + Math.max(
                base == null ? 0 : base.depth,
                children.stream().mapToInt(child -> child.depth).max().orElse(0));
  }

  /**
   * Spawns the root, with overrides in place of the components that they collide with, and then its
   * children.
   */
  public Entity spawn(
      World world, ComponentRegistry registry, Spawner spawner, Object[] overrides) {
    Map<Object, PrefabPart> kept = new LinkedHashMap<>(parts);
    for (ComponentInfo component : registry.listOf(overrides).components) {
      kept.remove(component.family != null ? component.family : component.name());
    }
    Entity root =
        spawner
            .spawn()
            .apply(Stream.concat(values(kept, world), Arrays.stream(overrides)).toArray());
    try {
      spawnChildren(world, spawner, root);
    } catch (Limits.Exceeded | OutOfMemoryError failure) {
      // Nobody learns of the root, so half a tree would stay for good.
      spawner.despawn().accept(root);
      throw failure;
    }
    return root;
  }

  private void spawnChildren(World world, Spawner spawner, Entity parent) {
    if (base != null) {
      base.spawnChildren(world, spawner, parent);
    }
    for (Template child : children) {
      if (spawner.isGone().test(parent)) {
        return;
      }
      Entity entity = spawner.spawn().apply(values(child.parts, world).toArray());
      if (!spawner.isGone().test(entity) && !spawner.isGone().test(parent)) {
        attach(spawner, entity, parent);
      }
      child.spawnChildren(world, spawner, entity);
    }
  }

  private static void attach(Spawner spawner, Entity child, Entity parent) {
    try {
      spawner.setParent().accept(child, parent);
    } catch (OutOfMemoryError failure) {
      spawner.despawn().accept(child);
      throw failure;
    }
  }

  private static Stream<Object> values(Map<Object, PrefabPart> parts, World world) {
    return parts.values().stream().map(part -> part.newValue(world));
  }
}
