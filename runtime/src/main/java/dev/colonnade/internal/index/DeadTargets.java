package dev.colonnade.internal.index;

import dev.colonnade.annotations.OnDespawn;
import dev.colonnade.internal.component.ComponentInfo;
import dev.colonnade.internal.component.ComponentRegistry;
import dev.colonnade.internal.component.Filter;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The despawned entities whose links have yet to be cleaned up, and the indexes of those links. */
public final class DeadTargets {
  private static final long[] NO_IDS = {};

  private final ComponentRegistry registry;
  private final Indexes indexes;

  // One for each component and variant that has a link with a policy, in order of name. They hide
  // no holder.
  private List<LinkIndex> links = Collections.emptyList();
  private final Map<ComponentInfo, LinkIndex> byComponent = new HashMap<>();
  private int componentsSeen;

  // Variants have the types of compiled components, so this never changes.
  private final boolean anyPolicy;

  // A queue, whose front is at head.
  private long[] ids = NO_IDS;
  private int head;
  private int tail;

  public DeadTargets(ComponentRegistry registry, Indexes indexes) {
    this.registry = registry;
    this.indexes = indexes;
    anyPolicy = registry.all().stream().anyMatch(own -> policyColumns(own).length != 0);
  }

  /** Whether the world has any link that a despawn could affect. */
  public boolean matter() {
    return anyPolicy;
  }

  public void add(long id) {
    if (tail == ids.length) {
      ids = Arrays.copyOf(ids, Math.max(16, 2 * tail));
    }
    ids[tail++] = id;
  }

  public boolean isEmpty() {
    return head == tail;
  }

  /** Takes the entity that has waited longest. */
  public long take() {
    long id = ids[head++];
    if (isEmpty()) {
      head = tail = 0;
    }
    return id;
  }

  /** The indexes to ask for holders. The caller must refresh each first. */
  public List<LinkIndex> links() {
    if (componentsSeen != registry.size()) {
      List<LinkIndex> found = new ArrayList<>();
      for (ComponentInfo component : registry.all()) {
        if (policyColumns(component).length != 0) {
          found.add(byComponent.computeIfAbsent(component, this::newIndex));
        }
      }
      links = found;
      componentsSeen = registry.size();
    }
    return links;
  }

  /** Whether despawning an entity would affect any link. */
  public boolean hasHolders(long id) {
    for (LinkIndex index : links()) {
      index.refresh();
      if (!index.to(id).isEmpty()) {
        return true;
      }
    }
    return false;
  }

  public void trim() {
    if (isEmpty()) {
      ids = NO_IDS;
    }
  }

  private LinkIndex newIndex(ComponentInfo component) {
    return indexes.separate(
        new IndexKind<>(LinkIndex.class, source -> new LinkIndex(source, policyColumns(component))),
        component,
        Filter.EVERYTHING.with(List.of(component)));
  }

  private static int[] policyColumns(ComponentInfo component) {
    // A program without links runs without the annotations' jar, which holds OnDespawn.
    return component.type().hasLinks()
        ? LinkIndex.linkColumns(component, policy -> policy != OnDespawn.KEEP)
        : new int[0];
  }
}
