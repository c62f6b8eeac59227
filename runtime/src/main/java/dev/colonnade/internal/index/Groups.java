package dev.colonnade.internal.index;

import dev.colonnade.Entity;
import dev.colonnade.internal.entity.EntityList;
import dev.colonnade.internal.util.Bits;
import dev.colonnade.internal.util.Bytes;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Entities in groups by a key, each in at most one. Joining and leaving a group take constant time,
 * or logarithmic time at worst if groups keep their lowest slot first.
 *
 * <p>A key is a {@code long} if that says all. Otherwise it is an array of fields, and the {@code
 * long} is their hash.
 */
final class Groups {
  private static final int LEAST_TABLE = 16;
  private static final int GROUP_BYTES = 64;

  private final boolean lowestFirst;

  // A chained hash table of the groups that have members. Its length is a power of two.
  private @Nullable Group[] table = new Group[LEAST_TABLE];
  private int groupCount;

  // By slot: the entity, its group, and its place among that group's members.
  private long[] ids = {};
  private @Nullable Group[] groups = {};
  private int[] places = {};

  /** The entities that have one key. */
  private static final class Group {
    final long key;
    final Object @Nullable [] fields;
    @Nullable Group next;

    // A binary heap if the lowest slot is kept first, and otherwise in no order.
    int[] slots = new int[2];
    int size;

    // Readers may race to fill this. They make equal lists, whose fields are final.
    @Nullable List<Entity> listed;

    Group(long key, Object @Nullable [] fields) {
      this.key = key;
      this.fields = fields;
    }

    boolean has(long otherKey, Object @Nullable [] otherFields) {
      return key == otherKey && Arrays.equals(fields, otherFields);
    }
  }

  Groups(boolean lowestFirst) {
    this.lowestFirst = lowestFirst;
  }

  /** Puts an entity in the group of a key, in place of whatever its slot had. */
  void put(long id, long key, Object @Nullable [] fields) {
    int slot = (int) id;
    if (slot >= ids.length) {
      int length = ComponentIndex.lengthFor(slot);
      ids = Arrays.copyOf(ids, length);
      groups = Arrays.copyOf(groups, length);
      places = Arrays.copyOf(places, length);
    }
    Group old = groups[slot];
    if (old != null && old.has(key, fields) && ids[slot] == id) {
      return;
    }
    remove(slot);
    Group group = find(key, fields);
    if (group == null) {
      group = newGroup(key, fields);
    } else if (group.size == group.slots.length) {
      group.slots = Arrays.copyOf(group.slots, 2 * group.size);
    }
    ids[slot] = id;
    groups[slot] = group;
    place(group, group.size++, slot);
  }

  void remove(int slot) {
    Group group = slot < groups.length ? groups[slot] : null;
    if (group == null) {
      return;
    }
    groups[slot] = null;
    if (--group.size == 0) {
      drop(group);
      return;
    }
    group.listed = null;
    if (places[slot] != group.size) {
      place(group, places[slot], group.slots[group.size]);
    }
    if (group.size < group.slots.length / 8) {
      group.slots = Arrays.copyOf(group.slots, 2 * group.size);
    }
  }

  int count(long key, Object @Nullable [] fields) {
    Group group = find(key, fields);
    return group == null ? 0 : group.size;
  }

  /** The member with the lowest slot, which groups must keep first. */
  Entity first(long key, Object @Nullable [] fields) {
    Group group = find(key, fields);
    return group == null ? Entity.NONE : new Entity(ids[group.slots[0]]);
  }

  /** The members in order of slot. */
  List<Entity> list(long key, Object @Nullable [] fields) {
    Group group = find(key, fields);
    if (group == null) {
      return EntityList.EMPTY;
    }
    List<Entity> listed = group.listed;
    if (listed == null) {
      int[] sorted = Arrays.copyOf(group.slots, group.size);
      Arrays.sort(sorted);
      long[] members = new long[sorted.length];
      Arrays.setAll(members, i -> ids[sorted[i]]);
      listed = new EntityList(members);
      group.listed = listed;
    }
    return listed;
  }

  long bytes() {
    return (long) ids.length * (Long.BYTES + Bytes.REFERENCE + 2 * Integer.BYTES)
        + (long) table.length * Bytes.REFERENCE
        + (long) groupCount * GROUP_BYTES;
  }

  /** Puts a member in a free place of its group, or as near to it as a heap allows. */
  private void place(Group group, int free, int slot) {
    int[] heap = group.slots;
    int at = free;
    if (lowestFirst) {
      for (; at > 0 && heap[(at - 1) / 2] > slot; at = (at - 1) / 2) {
        write(heap, at, heap[(at - 1) / 2]);
      }
      for (int child; (child = lowerChild(group, at)) >= 0 && heap[child] < slot; at = child) {
        write(heap, at, heap[child]);
      }
    }
    write(heap, at, slot);
    group.listed = null;
  }

  private static int lowerChild(Group group, int at) {
    if (at >= group.size / 2) {
      return -1;
    }
    int left = 2 * at + 1;
    return left + 1 < group.size && group.slots[left + 1] < group.slots[left] ? left + 1 : left;
  }

  private void write(int[] members, int at, int slot) {
    members[at] = slot;
    places[slot] = at;
  }

  private @Nullable Group find(long key, Object @Nullable [] fields) {
    Group group = table[chainOf(key)];
    while (group != null && !group.has(key, fields)) {
      group = group.next;
    }
    return group;
  }

  private Group newGroup(long key, Object @Nullable [] fields) {
    if (++groupCount > table.length / 2) {
      resize(2 * table.length);
    }
    Group group = new Group(key, fields);
    link(group);
    return group;
  }

  private void drop(Group group) {
    int chain = chainOf(group.key);
    Group before = null;
    for (Group at = table[chain]; at != null && at != group; at = at.next) {
      before = at;
    }
    if (before == null) {
      table[chain] = group.next;
    } else {
      before.next = group.next;
    }
    if (--groupCount < table.length / 16 && table.length > LEAST_TABLE) {
      resize(table.length / 2);
    }
  }

  private void resize(int length) {
    @Nullable Group[] old = table;
    table = new Group[length];
    for (Group first : old) {
      for (Group group = first, next; group != null; group = next) {
        next = group.next;
        link(group);
      }
    }
  }

  private void link(Group group) {
    int chain = chainOf(group.key);
    group.next = table[chain];
    table[chain] = group;
  }

  private int chainOf(long key) {
    return (int) Bits.scramble(key) & (table.length - 1);
  }
}
