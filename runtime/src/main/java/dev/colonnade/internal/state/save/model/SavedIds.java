package dev.colonnade.internal.state.save.model;

import dev.colonnade.Entity;
import java.util.Arrays;

/**
 * The entity table. Every slot from 0 up is alive, free or retired, and is listed once; so the size
 * of a file bounds the size of the table that it can ask for.
 */
public final class SavedIds {
  private static final int UNLISTED = -2;
  private static final int DEAD = -1;

  private final long[] alive;
  private final long[] free;
  private final long[] retired;
  private final int freshGeneration;
  private final int[] positionBySlot;

  public SavedIds(long[] alive, long[] free, long[] retired, int freshGeneration) {
    this.alive = alive;
    this.free = free;
    this.retired = retired;
    this.freshGeneration = freshGeneration;
    if (freshGeneration == 0) {
      throw Refusal.invalid("New entities would have generation 0, but generations start at 1.");
    }
    positionBySlot = new int[alive.length + free.length + retired.length];
    Arrays.fill(positionBySlot, UNLISTED);
    for (int position = 0; position < alive.length; position++) {
      list(alive[position], position);
    }
    Arrays.stream(free).forEach(id -> list(id, DEAD));
    Arrays.stream(retired).forEach(id -> list(id, DEAD));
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

  /** The position of an entity in {@link #alive()}, or -1 if it is dead. */
  public int positionOf(long id) {
    int slot = (int) id;
    int position = slot >= 0 && slot < positionBySlot.length ? positionBySlot[slot] : DEAD;
    return position >= 0 && alive[position] == id ? position : DEAD;
  }

  private void list(long id, int position) {
    int slot = (int) id;
    if (id >>> 32 == 0) {
      throw Refusal.invalid("Slot " + slot + " has generation 0, but generations start at 1.");
    }
    if (slot < 0 || slot >= positionBySlot.length) {
      throw Refusal.invalid(
          String.format(
              "%s claims more slots than the %s that the file holds; each slot below it must"
                  + " be listed as alive, free or retired.",
              new Entity(id), positionBySlot.length));
    }
    if (positionBySlot[slot] != UNLISTED) {
      throw Refusal.invalid(
          "The id of " + new Entity(id) + " is repeated: its slot is listed twice.");
    }
    positionBySlot[slot] = position;
  }
}
