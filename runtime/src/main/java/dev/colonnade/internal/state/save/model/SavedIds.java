package dev.colonnade.internal.state.save.model;

import dev.colonnade.Entity;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.function.LongToIntFunction;
import java.util.stream.LongStream;

/**
 * The entity table. Every slot from 0 up is alive, free or retired, and is listed once; so the size
 * of a file bounds the size of the table that it can ask for.
 */
public final class SavedIds {
  private static final long ONE_GENERATION = 1L << 32;

  private final long[] alive;
  private final long[] free;
  private final long[] retired;
  private final int freshGeneration;

  public SavedIds(long[] alive, long[] free, long[] retired, int freshGeneration) {
    this.alive = alive;
    this.free = free;
    this.retired = retired;
    this.freshGeneration = freshGeneration;
    if (freshGeneration == 0) {
      throw Refusal.invalid("New entities would have generation 0, but generations start at 1.");
    }
    BitSet listed = new BitSet(slotCount());
    for (long[] ids : List.of(alive, free, retired)) {
      for (long id : ids) {
        list(id, listed);
      }
    }
  }

  /** The living entities, in iteration order. The rest of the model names them by position here. */
  public long[] alive() {
    return alive;
  }

  /** The ids that the next spawns will get, in order. */
  public long[] free() {
    return free;
  }

  /** The last id of each slot that has used up its generations. */
  public long[] retired() {
    return retired;
  }

  /** The generation with which an unlisted slot starts. */
  public int freshGeneration() {
    return freshGeneration;
  }

  /**
   * Builds an index that gives the position of an id in {@link #alive()}, or -1 if it is dead. It
   * takes four bytes a slot, and a plain load has no need of it.
   */
  public LongToIntFunction positions() {
    int[] positionBySlot = new int[slotCount()];
    Arrays.fill(positionBySlot, -1);
    for (int position = 0; position < alive.length; position++) {
      positionBySlot[(int) alive[position]] = position;
    }
    return id -> {
      int slot = (int) id;
      int position = slot >= 0 && slot < positionBySlot.length ? positionBySlot[slot] : -1;
      return position >= 0 && alive[position] == id ? position : -1;
    };
  }

  /** The table as it would be if the living entities in some slots were despawned. */
  public SavedIds without(BitSet slots) {
    if (slots.isEmpty()) {
      return this;
    }
    long[] ended = Arrays.stream(alive).filter(id -> slots.get((int) id)).toArray();
    return new SavedIds(
        Arrays.stream(alive).filter(id -> !slots.get((int) id)).toArray(),
        joinBySlot(
            free, Arrays.stream(ended).filter(id -> !isLast(id)).map(id -> id + ONE_GENERATION)),
        joinBySlot(retired, Arrays.stream(ended).filter(SavedIds::isLast)),
        freshGeneration);
  }

  /** Whether an id has the last generation of its slot. */
  private static boolean isLast(long id) {
    return (id + ONE_GENERATION) >>> 32 == 0;
  }

  private static long[] joinBySlot(long[] ids, LongStream more) {
    return LongStream.concat(Arrays.stream(ids), more)
        .map(id -> Long.rotateLeft(id, 32))
        .sorted()
        .map(id -> Long.rotateRight(id, 32))
        .toArray();
  }

  private int slotCount() {
    return alive.length + free.length + retired.length;
  }

  private void list(long id, BitSet listed) {
    int slot = (int) id;
    if (id >>> 32 == 0) {
      throw Refusal.invalid("Slot " + slot + " has generation 0, but generations start at 1.");
    }
    if (slot < 0 || slot >= slotCount()) {
      throw Refusal.invalid(
          String.format(
              "%s claims more slots than the %s that the file holds; each slot below it must"
                  + " be listed as alive, free or retired.",
              new Entity(id), slotCount()));
    }
    if (listed.get(slot)) {
      throw Refusal.invalid(
          "The id of " + new Entity(id) + " is repeated: its slot is listed twice.");
    }
    listed.set(slot);
  }
}
