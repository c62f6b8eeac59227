package dev.colonnade.internal.state;

import dev.colonnade.internal.entity.EntityTable;
import dev.colonnade.internal.util.IntList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.function.IntUnaryOperator;
import java.util.function.LongSupplier;

/**
 * Collects a hash of a world that depends on neither its ids nor its iteration order: the sum of
 * one hash per entity and one per resource.
 *
 * <p>An entity has an <i>own hash</i>, of all its values except references to entities. A reference
 * counts as the own hash of its target, so references are noted and mixed in at the end.
 *
 * <p>An entity that is left out adds nothing, and a reference to it counts as one to the dead.
 *
 * <p>Recordings store checksums, so this function is part of their format.
 */
public final class Checksum {
  private static final int NO_TARGET = -1;

  /**
   * False for a recording of format version 1, in whose checksums data without a codec counts as 0.
   */
  final boolean coversData;

  private final EntityTable entities;

  // By entity index.
  private final long[] ownHashes;

  // Pairs of the index that refers and the index that is referred to.
  private final IntList references = new IntList();
  private final IntList laterOwners = new IntList();
  private final List<LongSupplier> later = new ArrayList<>();
  private IntUnaryOperator parents = index -> NO_TARGET;
  private BitSet leftOut = new BitSet();
  private long sumOfOthers;

  Checksum(EntityTable entities, boolean coversData) {
    this.coversData = coversData;
    this.entities = entities;
    this.ownHashes = new long[entities.slotCount()];
  }

  /** Takes the indexes of the entities that do not count, whatever is added for them. */
  void leaveOut(BitSet indexes) {
    leftOut = indexes;
  }

  boolean isLeftOut(int index) {
    return leftOut.get(index);
  }

  void addEntity(int index) {

    ownHashes[index] = 1;
  }

  /** Mixes a value into an entity's own hash. */
  void addValue(int index, long value) {
    ownHashes[index] = mix(ownHashes[index], value);
  }

  /** Notes that an entity refers to an id, which may be dead. */
  void addReference(int index, long id) {
    references.add(index);
    references.add(indexIfAlive(id));
  }

  /** Notes a hash that needs {@link #hashOfReference}. It is mixed in after the references. */
  void addLater(int index, LongSupplier hash) {
    laterOwners.add(index);
    later.add(hash);
  }

  /**
   * Notes what gives the index of each entity's parent, or -1. It counts as the first reference.
   */
  void addParents(IntUnaryOperator parents) {
    this.parents = parents;
  }

  /** Adds the hash of something that is not an entity. */
  void addOther(long hash) {
    sumOfOthers += hash;
  }

  /** What a reference to an id counts as, once all entities have their values. */
  long hashOfReference(long id) {
    return ownHashOf(indexIfAlive(id));
  }

  long value() {
    long[] hashes = new long[ownHashes.length];
    for (int index = 0; index < hashes.length; index++) {
      if (entities.locationAt(index) >= 0) {
        hashes[index] = mix(ownHashes[index], ownHashOf(parents.applyAsInt(index)));
      }
    }
    for (int i = 0; i < references.size(); i += 2) {
      hashes[references.get(i)] = mix(hashes[references.get(i)], ownHashOf(references.get(i + 1)));
    }
    for (int i = 0; i < later.size(); i++) {
      hashes[laterOwners.get(i)] = mix(hashes[laterOwners.get(i)], later.get(i).getAsLong());
    }
    for (int index = leftOut.nextSetBit(0); index >= 0; index = leftOut.nextSetBit(index + 1)) {
      hashes[index] = 0;
    }
    return Arrays.stream(hashes).sum() + sumOfOthers;
  }

  /** Mixes a value into a hash. The finishing steps are those of SplitMix64. */
  static long mix(long hash, long value) {
    long mixed = (hash + 1) * 0x9E37_79B9_7F4A_7C15L + value;
    mixed = (mixed ^ (mixed >>> 30)) * 0xBF58_476D_1CE4_E5B9L;
    mixed = (mixed ^ (mixed >>> 27)) * 0x94D0_49BB_1331_11EBL;
    return mixed ^ (mixed >>> 31);
  }

  private int indexIfAlive(long id) {
    return entities.locate(id) < 0 || isLeftOut((int) id) ? NO_TARGET : (int) id;
  }

  private long ownHashOf(int index) {
    return index == NO_TARGET ? 0 : ownHashes[index];
  }
}
