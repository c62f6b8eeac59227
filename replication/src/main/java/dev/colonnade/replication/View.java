package dev.colonnade.replication;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;

/**
 * The mirror as a client may know it. References and parents are copied here with {@code
 * Entity.NONE} for what is hidden, and dated by the changes of those copies. So nothing that
 * happens out of sight, even to the target of a reference, causes a byte in a packet.
 *
 * <p>It is brought up to date only for a packet, since a client knows no state in between.
 */
final class View {
  private final Mirror mirror;
  private final BitSet shown = new BitSet();
  private final List<Cells> masked = new ArrayList<>();
  private final ChangeOrder changes = new ChangeOrder();
  // 0 where no entity is shown.
  private long[] ids = {};
  private long[] cameOrWentAt = {};
  private int count;
  private long time;

  View(Mirror mirror) {
    this.mirror = mirror;
  }

  /** Catches up with the last capture, of whose replicated indexes some are visible. */
  void update(BitSet visible) {
    if (time > mirror.capturedAt() && shown.equals(visible)) {
      return;
    }
    BitSet candidates = mirror.changedSince(time);
    time = mirror.tick();
    shown.xor(visible);
    candidates.or(shown);
    shown.clear();
    shown.or(visible);
    BitSet changed = new BitSet();
    boolean anyCameOrWent = updateIds(candidates, changed);
    candidates.and(shown);
    updateMasks(anyCameOrWent ? shown : candidates, candidates, changed);
    changes.add(changed, time);
  }

  /** When it was last updated. */
  long time() {
    return time;
  }

  /** The indexes of the entities that it shows. The caller only reads it. */
  BitSet shown() {
    return shown;
  }

  int count() {
    return count;
  }

  long idAt(int index) {
    return ids[index];
  }

  /** Whether the entity shown at an index has come, gone or been replaced after a time. */
  boolean cameOrWentSince(int index, long since) {
    return cameOrWentAt[index] > since;
  }

  /** The indexes where something may have changed after a time. */
  BitSet changedSince(long since) {
    return changes.since(since);
  }

  /** A field of the mirror as the client may know it. */
  Cells cellsOf(Cells field) {
    return field.maskPlace == Cells.UNMASKED ? field : masked.get(field.maskPlace);
  }

  /** The id if its entity is shown, and otherwise that of {@code Entity.NONE}. */
  long mask(long id) {
    int index = (int) id;
    return index >= 0 && index < ids.length && ids[index] == id ? id : 0;
  }

  /** Whether this update may have shown or hidden any of some entities. */
  boolean anyCameOrWent(long[] targets) {
    for (long id : targets) {
      int index = (int) id;
      if (index >= 0 && index < ids.length && cameOrWentAt[index] == time) {
        return true;
      }
    }
    return false;
  }

  private boolean updateIds(BitSet candidates, BitSet changed) {
    if (ids.length < mirror.indexLimit()) {
      cameOrWentAt = Arrays.copyOf(cameOrWentAt, mirror.indexLimit());
      ids = Arrays.copyOf(ids, mirror.indexLimit());
    }
    boolean any = false;
    for (int index = candidates.nextSetBit(0);
        index >= 0;
        index = candidates.nextSetBit(index + 1)) {
      long id = shown.get(index) ? mirror.idAt(index) : 0;
      if (id != 0 || ids[index] != 0) {
        changed.set(index);
      }
      if (id != ids[index]) {
        count += (id != 0 ? 1 : 0) - (ids[index] != 0 ? 1 : 0);
        ids[index] = id;
        cameOrWentAt[index] = time;
        any = true;
      }
    }
    return any;
  }

  private void updateMasks(BitSet holders, BitSet stale, BitSet changed) {
    for (Cells field : mirror.fieldsWithEntities()) {
      if (field.maskPlace == masked.size()) {
        masked.add(field.newMasked());
      }
      Cells copy = cellsOf(field);
      int limit = field.changedAt.length;
      copy.grow(limit);
      for (int index = holders.nextSetBit(0);
          index >= 0 && index < limit;
          index = holders.nextSetBit(index + 1)) {
        if (field.mask(index, stale.get(index), this, copy)) {
          changed.set(index);
        }
      }
    }
  }
}
