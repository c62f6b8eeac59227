package dev.colonnade.internal.mutation;

import dev.colonnade.Entity;
import dev.colonnade.internal.component.ComponentList;
import dev.colonnade.internal.component.ComponentRegistry;
import dev.colonnade.internal.entity.EntityTable;

/** An {@link EntityTree} with its ids and checked components, ready to be placed. */
final class ReservedTree {
  final int[] parents;
  final long[] ids;
  final ComponentList[] types;
  final Object[][] values;
  final Entity root;

  /** If this fails, no id is used up. */
  ReservedTree(EntityTree tree, EntityTable entities, ComponentRegistry registry) {
    parents = tree.parents();
    ids = new long[parents.length];
    types = new ComponentList[ids.length];
    values = new Object[ids.length][];
    entities.makeRoom(ids.length);
    for (int i = 0; i < ids.length; i++) {
      ids[i] = entities.reserve();
    }
    try {
      for (int i = 0; i < ids.length; i++) {
        values[i] = tree.components(i, ids);
        types[i] = registry.listOf(values[i]);
      }
      root = new Entity(ids[0]);
    } catch (Throwable failure) {
      for (int i = ids.length - 1; i >= 0; i--) {
        entities.unreserve(ids[i]);
      }
      throw failure;
    }
  }
}
