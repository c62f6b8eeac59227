package dev.colonnade.internal.state.save.prefab;

import static dev.colonnade.internal.util.Backports.toReadOnlyList;

import dev.colonnade.Entity;
import dev.colonnade.World;
import dev.colonnade.internal.component.ComponentInfo;
import dev.colonnade.internal.component.ComponentRegistry;
import dev.colonnade.internal.state.save.SavedNames;
import dev.colonnade.internal.util.Limits;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A prefab with its inheritance worked out. Templates share their bases and children. */
public final class Template {
  /** One child, which has no name if it was written in a list. */
  record Child(@Nullable String name, Template template) {}

  /** By {@link SavedNames.Destination#place()}. */
  final Map<Object, PrefabPart> parts;

  /** Those of its parts that hold a reference. */
  final List<PrefabPart> referringParts;

  /** A template whose children all come before {@link #children}, unchanged. */
  final @Nullable Template earlier;

  final List<Child> children;

  /** All its children that have a name, including the earlier ones. */
  final Map<String, Template> named;

  /** How many entities it spawns. */
  final long size;

  /** The length of its longest chain of bases and children, itself included. */
  final int depth;

  private final boolean descendantsRefer;

  private Template(
      @Nullable Template base,
      Map<Object, PrefabPart> parts,
      @Nullable Template earlier,
      List<Child> children,
      Map<String, Template> named) {
    this.parts = parts;
    this.earlier = earlier;
    this.children = children;
    this.named = named;
    referringParts =
        base != null && parts == base.parts
            ? base.referringParts
            : parts.values().stream().filter(PrefabPart::refers).collect(toReadOnlyList());
    size =
        (earlier == null ? 1 : earlier.size)
            + children.stream().mapToLong(child -> child.template.size).sum();
    depth =
        1
            + Math.max(
                base == null ? 0 : base.depth,
                children.stream().mapToInt(child -> child.template.depth).max().orElse(0));
    descendantsRefer =
        (earlier != null && earlier.descendantsRefer)
            || children.stream().anyMatch(child -> child.template.refers());
  }

  /** One that has the children of its base, and then some without names. */
  static Template withMoreChildren(
      @Nullable Template base, Map<Object, PrefabPart> parts, List<Child> added) {
    return new Template(base, parts, base, added, base == null ? Map.of() : base.named);
  }

  /** One that has just these children. */
  static Template withChildren(
      @Nullable Template base, Map<Object, PrefabPart> parts, List<Child> children) {
    Map<String, Template> named = new HashMap<>();
    for (Child child : children) {
      if (child.name != null) {
        named.put(child.name, child.template);
      }
    }
    return new Template(base, parts, null, children, named);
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
    if (refers()) {
      return spawner.spawnTree().apply(new PrefabTree(world, this, kept.values(), overrides));
    }
    ValueMaker maker = ValueMaker.forSpawns(unused -> Entity.NONE);
    Entity root =
        spawner.spawn().apply(PrefabPart.newValues(kept.values(), world, maker, overrides));
    try {
      spawnChildren(world, spawner, maker, root);
    } catch (Limits.Exceeded | OutOfMemoryError failure) {
      // Nobody learns of the root, so half a tree would stay for good.
      spawner.despawn().accept(root);
      throw failure;
    }
    return root;
  }

  /** Whether it or a descendant holds a reference. */
  boolean refers() {
    return descendantsRefer || !referringParts.isEmpty();
  }

  /** A new list of its children, in order. */
  List<Child> allChildren() {
    List<Child> all = earlier == null ? new ArrayList<>() : earlier.allChildren();
    all.addAll(children);
    return all;
  }

  private void spawnChildren(World world, Spawner spawner, ValueMaker maker, Entity parent) {
    for (Child child : allChildren()) {
      if (spawner.isGone().test(parent)) {
        return;
      }
      Entity entity =
          spawner.spawn().apply(PrefabPart.newValues(child.template.parts.values(), world, maker));
      if (!spawner.isGone().test(entity) && !spawner.isGone().test(parent)) {
        attach(spawner, entity, parent);
      }
      child.template.spawnChildren(world, spawner, maker, entity);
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
}
