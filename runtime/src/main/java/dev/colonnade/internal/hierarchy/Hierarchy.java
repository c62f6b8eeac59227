package dev.colonnade.internal.hierarchy;

import dev.colonnade.internal.entity.EntityTable;
import dev.colonnade.internal.util.Bytes;
import dev.colonnade.internal.util.Invariants;
import java.util.Arrays;

/**
 * Parent and child links, by entity index. They are kept beside the storage, so parents split no
 * archetype. Siblings form a ring in the order they were attached, so linking and unlinking take
 * constant time. A dead entity has no links.
 */
public final class Hierarchy {
  /** No entity. */
  public static final int NONE = -1;

  private static final int PARENT = 0;
  private static final int FIRST_CHILD = 1;
  private static final int NEXT = 2;
  private static final int PREVIOUS = 3;
  private static final int STRIDE = 4;

  // Each link is an index plus one, so that a fresh array means no links.
  private int[] links = {};
  private int childCount;
  private final Depths depths = new Depths(this);

  /** Whether no entity has a parent. */
  public boolean isEmpty() {
    return childCount == 0;
  }

  public int parentOf(int index) {
    return get(index, PARENT);
  }

  public int firstChildOf(int index) {
    return get(index, FIRST_CHILD);
  }

  /** The sibling that was attached after a child. */
  public int nextSiblingOf(int child) {
    int next = get(child, NEXT);
    return next == firstChildOf(parentOf(child)) ? NONE : next;
  }

  /** The number of ancestors by index, which is 0 beyond the array. The caller only reads it. */
  public int[] depths() {
    return depths.read();
  }

  public boolean hasRelatives(int index) {
    return parentOf(index) != NONE || firstChildOf(index) != NONE;
  }

  /** Whether {@code ancestor} is {@code index} or above it. */
  public boolean isAtOrAbove(int ancestor, int index) {
    // A path up to the ancestor is no longer than its subtree is large, so the search ends with
    // whichever runs out first. A deep chain then grows in linear time from either end.
    int at = index;
    for (int below = ancestor; at != NONE && below != NONE; below = nextBelow(ancestor, below)) {
      if (at == ancestor) {
        return true;
      }
      at = parentOf(at);
    }
    return false;
  }

  /**
   * Makes a child the last of a parent, unless it is that parent's already. It must make no cycle.
   */
  public void attach(int child, int parent) {
    if (parentOf(child) == parent) {
      return;
    }
    int needed = (Math.max(child, parent) + 1) * STRIDE;
    if (needed > links.length) {
      links = Arrays.copyOf(links, Math.max(needed, links.length * 2));
      depths.invalidate();
    }
    detach(child);
    int first = firstChildOf(parent);
    if (first == NONE) {
      set(parent, FIRST_CHILD, child);
      join(child, child);
    } else {
      join(get(first, PREVIOUS), child);
      join(child, first);
    }
    set(child, PARENT, parent);
    childCount++;
    depths.correct(child);
  }

  public void detach(int child) {
    int parent = parentOf(child);
    if (parent == NONE) {
      return;
    }
    int next = get(child, NEXT);
    join(get(child, PREVIOUS), next);
    if (firstChildOf(parent) == child) {
      set(parent, FIRST_CHILD, next == child ? NONE : next);
    }
    set(child, PARENT, NONE);
    set(child, NEXT, NONE);
    set(child, PREVIOUS, NONE);
    childCount--;
    depths.correct(child);
  }

  public void clear() {
    if (childCount != 0) {
      Arrays.fill(links, 0);
      childCount = 0;
      depths.invalidate();
    }
  }

  public void trim() {
    int length = links.length;
    while (length > 0 && !hasRelatives(length / STRIDE - 1)) {
      length -= STRIDE;
    }
    depths.trim();
    links = Arrays.copyOf(links, length);
  }

  public long bytes() {
    return (long) links.length * Integer.BYTES + depths.bytes();
  }

  /** Becomes a copy of another, in the memory it has if that is enough. */
  public void copyFrom(Hierarchy other) {
    if (other.isEmpty()) {
      clear();
      return;
    }
    if (links.length < other.links.length) {
      links = new int[other.links.length];
    }
    System.arraycopy(other.links, 0, links, 0, other.links.length);
    Arrays.fill(links, other.links.length, links.length, 0);
    childCount = other.childCount;
    depths.invalidate();
  }

  /** Whether it would hold far more memory than it needs as a copy of another. */
  public boolean isOversizedFor(Hierarchy other) {
    return Bytes.isWasteful(bytes(), other.isEmpty() ? 0 : other.bytes());
  }

  public void checkInvariants(EntityTable entities) {
    int withParent = 0;
    int listed = 0;
    for (int index = 0; index < indexLimit(); index++) {
      Invariants.hold(
          !hasRelatives(index) || entities.locationAt(index) >= 0,
          "only the living have relatives");
      withParent += parentOf(index) == NONE ? 0 : 1;
      for (int child = firstChildOf(index); child != NONE; child = nextSiblingOf(child)) {
        Invariants.hold(
            parentOf(child) == index && ++listed <= childCount, "a listed child names its parent");
        Invariants.hold(get(get(child, NEXT), PREVIOUS) == child, "siblings link both ways");
      }
    }
    Invariants.hold(withParent == childCount && listed == childCount, "every child is listed once");
  }

  /** The entity after {@code index} in a depth-first walk of the tree under {@code root}. */
  public int nextBelow(int root, int index) {
    int next = firstChildOf(index);
    for (int at = index; next == NONE && at != root; at = parentOf(at)) {
      next = nextSiblingOf(at);
    }
    return next;
  }

  /** No entity from this index on has relatives. */
  int indexLimit() {
    return links.length / STRIDE;
  }

  private void join(int earlier, int later) {
    set(earlier, NEXT, later);
    set(later, PREVIOUS, earlier);
  }

  private int get(int index, int link) {
    return index < indexLimit() ? links[index * STRIDE + link] - 1 : NONE;
  }

  private void set(int index, int link, int target) {
    links[index * STRIDE + link] = target + 1;
  }
}
