package dev.colonnade.internal.state.save;

import dev.colonnade.internal.component.ComponentInfo;
import dev.colonnade.internal.component.ComponentList;
import dev.colonnade.internal.component.ComponentRegistry;
import dev.colonnade.internal.state.save.model.Owners;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.PriorityQueue;

/**
 * Finds the components of each saved entity in turn, from the owners of each component. The list
 * changes only where a run of owners starts or ends, so the entities in between cost nothing.
 */
final class ComponentListWalk {
  private final ComponentRegistry registry;
  private final List<ComponentInfo> components;
  private final PriorityQueue<Cursor> cursors =
      new PriorityQueue<>(Comparator.comparingInt(cursor -> cursor.position));
  // Indexes in components, of those that the current entity has.
  private final BitSet present = new BitSet();
  private final List<ComponentInfo> scratch = new ArrayList<>();
  private ComponentList current;

  /** Takes the owners of each component. The lists that it gives keep the components' order. */
  ComponentListWalk(
      ComponentRegistry registry, List<ComponentInfo> components, List<Owners> owners) {
    this.registry = registry;
    this.components = components;
    for (int component = 0; component < owners.size(); component++) {
      advance(new Cursor(component, owners.get(component)));
    }
    current = listPresent();
  }

  /** The components of the entity at a position, which is not below the one asked for before. */
  ComponentList at(int position) {
    boolean changed = false;
    while (!cursors.isEmpty() && cursors.element().position <= position) {
      Cursor cursor = cursors.remove();
      present.flip(cursor.component);
      advance(cursor);
      changed = true;
    }
    if (changed) {
      current = listPresent();
    }
    return current;
  }

  private void advance(Cursor cursor) {
    if (cursor.nextBound < cursor.owners.boundCount()) {
      cursor.position = cursor.owners.bound(cursor.nextBound++);
      cursors.add(cursor);
    }
  }

  private ComponentList listPresent() {
    scratch.clear();
    for (int i = present.nextSetBit(0); i >= 0; i = present.nextSetBit(i + 1)) {
      scratch.add(components.get(i));
    }
    return registry.listOf(scratch);
  }

  /** The next position at which one component comes or goes. */
  private static final class Cursor {
    private final int component;
    private final Owners owners;
    private int nextBound;
    private int position;

    Cursor(int component, Owners owners) {
      this.component = component;
      this.owners = owners;
    }
  }
}
