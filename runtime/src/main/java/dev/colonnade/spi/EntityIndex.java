package dev.colonnade.spi;

import dev.colonnade.Entity;

/**
 * The reading side of a world's entity table: one {@code long} per slot, so one cache miss per
 * lookup.
 */
public abstract class EntityIndex {
  /**
   * The generation in the high half; in the low half a location, or a negative number if the slot
   * is not alive.
   */
  protected long[] entries = new long[0];

  /** Makes an empty table. */
  protected EntityIndex() {}

  /** Throws if the world is closed. A closed table is empty, so only a miss needs to ask. */
  protected abstract void checkOpen();

  /** The location of an entity, or -1 if it is not alive. */
  public final int locate(long id) {
    long[] table = entries;
    int index = (int) id;
    if (index < 0 || index >= table.length) {
      checkOpen();
      return -1;
    }
    long entry = table[index];
    // One comparison covers both the generation and the sign of the location.
    return (entry ^ id) >>> 31 == 0 ? (int) entry : -1;
  }

  /** The id of the entity that lives in a slot. */
  public final long idAt(int index) {
    return (entries[index] & 0xFFFF_FFFF_0000_0000L) | index;
  }

  /** The entity that lives in a slot. */
  public final Entity entityAt(int index) {
    return new Entity(idAt(index));
  }
}
