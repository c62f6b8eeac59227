package dev.colonnade.internal.index;

import dev.colonnade.Entity;
import dev.colonnade.internal.util.Bytes;
import dev.colonnade.internal.util.IntList;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * The position of each of some entities, in two grids: one of those that were there at its last
 * build, and one of those that have changed since. A refresh builds only the second again, so a few
 * movers among many still things cost what the movers alone would.
 */
final class Points {
  private static final int NOWHERE = 0;
  private static final int RECENT = -1;

  final int dimensions;

  // By slot. A handle is made once, so that searches need make none; it is null for no entity.
  private @Nullable Entity[] handles = {};
  private long[] ids = {};
  private double[] positions = {};

  // By slot: NOWHERE, RECENT, or one more than its place among the settled.
  private int[] states = {};

  private int count;

  private final Grid settledGrid;
  private final Grid recentGrid;
  private final IntList settled = new IntList();
  private final IntList recent = new IntList();

  // The places of the settled points that have changed in this refresh.
  private final IntList outdated = new IntList();
  private int changes;

  // How many unchanged points the builds of the recent grid have handled since the other was built.
  private long wasted;

  Points(int dimensions, double cell) {
    this.dimensions = dimensions;
    settledGrid = new Grid(dimensions, cell);
    recentGrid = new Grid(dimensions, cell);
  }

  int count() {
    return count;
  }

  /** No point has a slot from this one on. */
  int slotLimit() {
    return ids.length;
  }

  @SuppressWarnings("NullAway") // Searches give only slots that have an entity.
  Entity handleAt(int slot) {
    return handles[slot];
  }

  long idAt(int slot) {
    return ids[slot];
  }

  double squaredDistance(int slot, double x, double y, double z) {
    int at = slot * dimensions;
    double dx = positions[at] - x;
    double dy = positions[at + 1] - y;
    double dz = dimensions == 3 ? positions[at + 2] - z : 0;
    return dx * dx + dy * dy + dz * dz;
  }

  void put(long id, double x, double y, double z) {
    int slot = (int) id;
    if (slot >= ids.length) {
      grow(ComponentIndex.lengthFor(slot));
    }
    int at = slot * dimensions;
    if (ids[slot] != id) {
      count += ids[slot] == 0 ? 1 : 0;
      ids[slot] = id;
      handles[slot] = new Entity(id);
    } else if (positions[at] == x
        && positions[at + 1] == y
        && (dimensions == 2 || positions[at + 2] == z)) {
      return;
    }
    positions[at] = x;
    positions[at + 1] = y;
    if (dimensions == 3) {
      positions[at + 2] = z;
    }
    noteChanged(slot);
  }

  void remove(int slot) {
    if (slot < ids.length && ids[slot] != 0) {
      count--;
      ids[slot] = 0;
      handles[slot] = null;
      noteChanged(slot);
    }
  }

  /** Brings the grids up to date after puts and removals. */
  void settle() {
    if (changes == 0) {
      return;
    }
    wasted += recent.size() - changes;
    dropRemovedFromRecent();
    if (2 * recent.size() > count || 2 * count < settled.size() || wasted > count) {
      settleAll();
    } else {
      for (int i = 0; i < outdated.size(); i++) {
        settledGrid.erase(outdated.get(i));
      }
    }
    recentGrid.build(recent, positions);
    outdated.clear();
    changes = 0;
  }

  /** Appends the slots of the points in a region, in no order and perhaps more than once. */
  void search(Region region, IntList hits) {
    settledGrid.search(region, hits);
    recentGrid.search(region, hits);
  }

  long bytes() {
    int slotBytes = Bytes.REFERENCE + Long.BYTES + dimensions * Double.BYTES + Integer.BYTES;
    int pointBytes = 3 * Long.BYTES + 3 * Integer.BYTES;
    return (long) ids.length * slotBytes
        + (long) count * pointBytes
        + settledGrid.bytes()
        + recentGrid.bytes();
  }

  private void noteChanged(int slot) {
    changes++;
    if (states[slot] != RECENT) {
      if (states[slot] != NOWHERE) {
        outdated.add(states[slot] - 1);
      }
      states[slot] = RECENT;
      recent.add(slot);
    }
  }

  private void dropRemovedFromRecent() {
    int[] slots = recent.array();
    int kept = 0;
    for (int i = 0; i < recent.size(); i++) {
      if (ids[slots[i]] == 0) {
        states[slots[i]] = NOWHERE;
      } else {
        slots[kept++] = slots[i];
      }
    }
    recent.resize(kept);
  }

  private void settleAll() {
    int before = settled.size();
    settled.resize(Math.max(before, count));
    int[] slots = settled.array();
    int kept = 0;
    for (int i = 0; i < before; i++) {
      if (states[slots[i]] > NOWHERE) {
        slots[kept++] = slots[i];
      }
    }
    System.arraycopy(recent.array(), 0, slots, kept, recent.size());
    settled.resize(count);
    for (int i = 0; i < count; i++) {
      states[slots[i]] = i + 1;
    }
    settledGrid.build(settled, positions);
    recent.clear();
    wasted = 0;
  }

  private void grow(int length) {
    handles = Arrays.copyOf(handles, length);
    ids = Arrays.copyOf(ids, length);
    positions = Arrays.copyOf(positions, Math.multiplyExact(length, dimensions));
    states = Arrays.copyOf(states, length);
  }
}
