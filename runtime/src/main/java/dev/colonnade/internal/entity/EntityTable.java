package dev.colonnade.internal.entity;

import dev.colonnade.internal.util.Arguments;
import dev.colonnade.internal.util.Bytes;
import dev.colonnade.internal.util.IndexSet;
import dev.colonnade.internal.util.IntList;
import dev.colonnade.internal.util.Invariants;
import dev.colonnade.internal.util.Limits;
import dev.colonnade.spi.EntityIndex;
import java.util.Arrays;
import java.util.BitSet;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Issues entity ids and maps them to locations.
 *
 * <pre>
 *            high 32 bits            low 32 bits
 * alive      its generation          location, 0 or more
 * reserved   its generation          RESERVED        issued by a command, not yet placed
 * free       the next generation     FREE
 * retired    the last generation     RETIRED         never issued again
 * </pre>
 *
 * <p>The lowest free slot is issued first. Entities that are spawned together then lie together in
 * the table however the world has churned, and finding a slot misses no cache.
 *
 * <p>Slots from {@code used} on have never been issued. They already read as reserved with {@code
 * freshGeneration}, even beyond the array, so {@link #reserve} never replaces it: systems on other
 * threads may be reading it. It does allocate the next array, so that nothing can fail once an id
 * has been issued.
 */
public final class EntityTable extends EntityIndex {
  private static final int RESERVED = Integer.MIN_VALUE;
  private static final int RETIRED = Integer.MIN_VALUE + 1;
  private static final int FREE = Integer.MIN_VALUE + 2;
  private static final int LAST_GENERATION = -1;
  private static final long GENERATION_BITS = 0xFFFF_FFFF_0000_0000L;

  private static final int DOUBLING_LIMIT = 1 << 16;

  private final IndexSet freeSlots = new IndexSet();
  // The entries themselves, or a longer array that will take their place. It covers every used
  // slot.
  private long[] roomy = entries;

  private int used;
  private int alive;

  // Above every generation that was issued in a slot that trim() has since dropped.
  private int freshGeneration = 1;

  // The slots for which a despawn command is waiting.
  private BitSet despawnMarks = new BitSet();
  private int despawnMarkCount;

  private boolean closed;

  public int aliveCount() {
    return alive;
  }

  /** Every index that has been issued is below this. */
  public int slotCount() {
    return used;
  }

  /** Refuses more new entities than a world may hold. */
  public void checkRoom(int count) {
    if (slotsAfter(count) > Limits.ENTITIES) {
      throw new Limits.Exceeded(
          String.format(
              "A world holds at most %s entities, so it has no room for %s more. Spawn fewer, or despawn some.",
              Limits.ENTITIES, count));
    }
  }

  /**
   * Makes sure that this many ids can be reserved. Large tables grow by an eighth, which keeps
   * spare room under a byte per entity.
   */
  public void makeRoom(int count) {
    checkRoom(count);
    int old = roomy.length;
    if (slotsAfter(count) > old) {
      int step = old < DOUBLING_LIMIT ? Math.max(old, 64) : old / 8;
      int length = (int) Math.max(slotsAfter(count), Math.min(old + step, Limits.ENTITIES));
      freeSlots.makeRoom(length);
      roomy = new long[length];
    }
  }

  /** Issues an id, which is alive from {@link #place} on. */
  public long reserve() {
    if (freeSlots.count() == 0) {
      if (used == roomy.length) {
        makeRoom(1);
      }
      return entry(freshGeneration, used++);
    }
    int index = freeSlots.takeLowest();
    long entry = entries[index];
    entries[index] = withLow(entry, RESERVED);
    return withLow(entry, index);
  }

  /**
   * Takes back the id that was reserved last, and that nobody has seen. It will be issued again.
   */
  public void unreserve(long id) {
    if ((int) id != used - 1 || generation(id) != freshGeneration) {
      pushFree((int) id, generation(id));
    } else if (--used <= entries.length) {
      roomy = entries;
    }
  }

  /** Brings a reserved entity to life. */
  public void place(long id, int location) {
    int index = (int) id;
    if (index >= entries.length) {
      grow();
    }
    entries[index] = withLow(id, location);
    alive++;
  }

  /** Records that a living entity has moved. */
  public void move(int index, int location) {
    entries[index] = withLow(entries[index], location);
  }

  /** The location of the entity in a slot; negative if none lives there. */
  public int locationAt(int index) {
    return index < entries.length ? (int) entries[index] : -1;
  }

  /** Replaces a list with the location of each of some living entities. */
  public void readLocations(IntList indexes, IntList locations) {
    locations.resize(indexes.size());
    int[] from = indexes.array();
    int[] to = locations.array();
    for (int i = 0, count = indexes.size(); i < count; i++) {
      to[i] = (int) entries[from[i]];
    }
  }

  /** Ends a living entity. */
  public void release(int index) {
    alive--;
    free(index);
  }

  /** Ends a reserved entity that will not be placed. */
  public void cancel(long id) {
    if ((int) id >= entries.length) {
      grow();
    }
    free((int) id);
  }

  /** Ends every living entity. */
  public void releaseAll() {
    for (int index = Math.min(used, entries.length) - 1; index >= 0; index--) {
      if ((int) entries[index] >= 0) {
        release(index);
      }
    }
  }

  /**
   * Notes that a despawn is queued. Returns false if one already is, or the id is neither alive nor
   * reserved.
   */
  public boolean markDespawn(long id) {
    if (!isCurrent(id) || despawnMarks.get((int) id)) {
      return false;
    }
    despawnMarks.set((int) id);
    despawnMarkCount++;
    return true;
  }

  /** Takes back {@link #markDespawn}, for a despawn that was discarded. */
  public void unmarkDespawn(long id) {
    if (isCurrent(id)) {
      clearDespawnMark((int) id);
    }
  }

  /** Drops the free slots at the end. */
  public void trim() {
    if (used > entries.length) {
      grow();
    }
    // A slot far through its generations stays, or every fresh slot would start that far on.
    int kept = used;
    while (kept > 0 && isFree(entries[kept - 1]) && generation(entries[kept - 1]) > 0) {
      kept--;
    }
    long[] trimmed = Arrays.copyOf(entries, kept);
    while (used > kept) {
      freshGeneration = Math.max(freshGeneration, generation(entries[--used]));
      freeSlots.remove(used);
    }
    entries = roomy = trimmed;
    freeSlots.trim(kept);
    despawnMarks = BitSet.valueOf(despawnMarks.toLongArray());
  }

  /** Makes every lookup that has been kept refuse to answer. */
  public void close() {
    entries = roomy = new long[0];
    closed = true;
  }

  @Override
  protected void checkOpen() {
    if (closed) {
      throw Arguments.closedWorld();
    }
  }

  public long bytes() {
    return Bytes.ofArray(entries.length, Long.BYTES) + freeSlots.bytes();
  }

  /** The ids that will be issued next, in order, before any of a fresh slot. */
  public long[] freeIds() {
    return idsOfSlots(FREE);
  }

  /** The last id of each retired slot. No id may be reserved. */
  public long[] retiredIds() {
    return idsOfSlots(RETIRED);
  }

  public int freshGeneration() {
    return freshGeneration;
  }

  /**
   * Starts again from a file, while no entity lives. The ids must cover the slots from 0 up, once
   * each. The table keeps its memory, as it does when a world is cleared.
   */
  public void reset(long[] reserved, long[] free, long[] retired, int freshGeneration) {
    int slots = reserved.length + free.length + retired.length;
    makeRoomToOverwrite(slots);
    used = slots;
    this.freshGeneration = freshGeneration;
    Arrays.fill(entries, used, entries.length, entry(freshGeneration, RESERVED));
    freeSlots.clear();
    for (long id : reserved) {
      entries[(int) id] = entry(generation(id), RESERVED);
    }
    for (long id : free) {
      pushFree((int) id, generation(id));
    }
    for (long id : retired) {
      entries[(int) id] = entry(LAST_GENERATION, RETIRED);
    }
  }

  /**
   * Copies the table, into an earlier image if that is of a fitting size. No id may be reserved.
   */
  public Image capture(@Nullable Image reuse) {
    Image image = reuse != null && reuse.suits(used) ? reuse : new Image(used + used / 8);
    System.arraycopy(entries, 0, image.entries, 0, used);
    image.used = used;
    image.alive = alive;
    image.freeSlots.copyFrom(freeSlots);
    image.freshGeneration = freshGeneration;
    return image;
  }

  public void restore(Image image) {
    int staleEnd = image.freshGeneration == freshGeneration ? used : entries.length;
    makeRoomToOverwrite(image.used);
    System.arraycopy(image.entries, 0, entries, 0, image.used);
    used = image.used;
    alive = image.alive;
    freeSlots.copyFrom(image.freeSlots);
    freshGeneration = image.freshGeneration;
    Arrays.fill(entries, used, Math.max(used, staleEnd), entry(freshGeneration, RESERVED));
  }

  /**
   * Ages a free slot so that its next entity is its last, which four billion despawns would also
   * do.
   */
  public void skipToLastGeneration(int index) {
    Invariants.hold(isFree(entries[index]), "only a free slot is aged");
    entries[index] = entry(LAST_GENERATION, (int) entries[index]);
  }

  /** Checks the table while no command is waiting. */
  public void checkInvariants() {
    int living = 0;
    int free = 0;
    for (int index = 0; index < entries.length; index++) {
      long entry = entries[index];
      Invariants.hold(generation(entry) != 0, "generation 0 belongs to NONE");
      Invariants.hold(
          ((int) entry == RESERVED) == (index >= used), "exactly the fresh slots are reserved");
      living += (int) entry >= 0 ? 1 : 0;
      free += isFree(entry) ? 1 : 0;
      Invariants.hold(isFree(entry) == freeSlots.contains(index), "the free slots are listed");
    }
    Invariants.hold(free == freeSlots.count(), "the count is that of the free slots");
    Invariants.hold(living == alive, "the count is that of the living slots");
    Invariants.hold(despawnMarkCount == 0 && despawnMarks.isEmpty(), "no despawn is waiting");
  }

  private long[] idsOfSlots(int state) {
    return IntStream.range(0, Math.min(used, entries.length))
        .filter(index -> (int) entries[index] == state)
        .mapToLong(this::idAt)
        .toArray();
  }

  private boolean isCurrent(long id) {
    int index = (int) id;
    if (index < 0 || index >= used) {
      return false;
    }
    long entry = index < entries.length ? entries[index] : entry(freshGeneration, RESERVED);
    return generation(entry) == generation(id) && ((int) entry >= 0 || (int) entry == RESERVED);
  }

  private void free(int index) {
    if (despawnMarkCount != 0) {
      clearDespawnMark(index);
    }
    int generation = generation(entries[index]);
    if (generation == LAST_GENERATION) {
      entries[index] = entry(generation, RETIRED);
    } else {
      pushFree(index, generation + 1);
    }
  }

  private void pushFree(int index, int generation) {
    entries[index] = entry(generation, FREE);
    freeSlots.add(index);
  }

  private void clearDespawnMark(int index) {
    if (despawnMarks.get(index)) {
      despawnMarks.clear(index);
      despawnMarkCount--;
    }
  }

  private long slotsAfter(int spawns) {
    return (long) used + Math.max(0, spawns - freeSlots.count());
  }

  private void grow() {
    System.arraycopy(entries, 0, roomy, 0, entries.length);
    Arrays.fill(roomy, entries.length, roomy.length, entry(freshGeneration, RESERVED));
    entries = roomy;
  }

  private void makeRoomToOverwrite(int slots) {
    if (entries.length < slots) {
      freeSlots.makeRoom(slots);
      entries = new long[slots];
    }
    roomy = entries;
  }

  private static boolean isFree(long entry) {
    return (int) entry == FREE;
  }

  private static int generation(long entryOrId) {
    return (int) (entryOrId >>> 32);
  }

  private static long withLow(long entryOrId, int low) {
    return (entryOrId & GENERATION_BITS) | Integer.toUnsignedLong(low);
  }

  private static long entry(int generation, int low) {
    return (long) generation << 32 | Integer.toUnsignedLong(low);
  }

  /** A reusable copy of a table. */
  public static final class Image {
    private final IndexSet freeSlots = new IndexSet();
    private final long[] entries;
    private int used;
    private int alive;
    private int freshGeneration;

    private Image(int capacity) {
      entries = new long[capacity];
    }

    private boolean suits(int slots) {
      return entries.length >= slots
          && !Bytes.isWasteful((long) entries.length * Long.BYTES, (long) slots * Long.BYTES);
    }
  }
}
