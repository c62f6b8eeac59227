package dev.colonnade.internal.mutation;

import dev.colonnade.internal.component.ComponentInfo;
import dev.colonnade.internal.component.Filter;
import dev.colonnade.internal.entity.EntityTable;
import dev.colonnade.internal.storage.Matcher;
import dev.colonnade.internal.storage.Storage;
import dev.colonnade.internal.util.Bytes;
import dev.colonnade.internal.util.IntList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A component whose add or remove hooks take a cause, and so follow a restore. It can tell how its
 * holders differ between two moments.
 *
 * <p>A reading has a {@code long} for each entity index: zero if no holder is there, or else the
 * holder's generation and the number of the last time that its add hooks ran. Those numbers are
 * never rolled back.
 */
public final class FollowedComponent {
  public final ComponentInfo component;

  /** The {@code saved = false} components that its hooks take, where they keep what they make. */
  public final Set<ComponentInfo> handles = new LinkedHashSet<>();

  private final EntityTable entities;
  private final Storage storage;
  private final IntList holders = new IntList();
  private @Nullable Matcher matcher;
  private int[] lastAdds = {};
  private int adds;

  /**
   * The indexes of the holders that differ between two readings.
   *
   * @param remade those in both, whose add hooks have run again
   */
  public record Difference(BitSet lost, BitSet gained, BitSet remade) {}

  FollowedComponent(ComponentInfo component, EntityTable entities, Storage storage) {
    this.component = component;
    this.entities = entities;
    this.storage = storage;
  }

  /** Reads the holders, into an earlier reading if that is of a fitting size. */
  public long[] read(long @Nullable [] reuse) {
    int slots = entities.slotCount();
    long[] reading =
        reuse != null
                && reuse.length >= slots
                && !Bytes.isWasteful((long) reuse.length * Long.BYTES, (long) slots * Long.BYTES)
            ? reuse
            : new long[slots + slots / 8];
    Arrays.fill(reading, 0);
    if (matcher == null) {
      matcher = storage.matcher(Filter.EVERYTHING.with(List.of(component)));
    }
    holders.clear();
    matcher.collect(holders);
    for (int i = 0; i < holders.size(); i++) {
      int index = storage.indexAt(holders.get(i));
      int lastAdd = index < lastAdds.length ? lastAdds[index] : 0;
      reading[index] = entities.idAt(index) - index + Integer.toUnsignedLong(lastAdd);
    }
    return reading;
  }

  public static Difference compare(long[] from, long[] to) {
    Difference difference = new Difference(new BitSet(), new BitSet(), new BitSet());
    for (int index = 0; index < Math.max(from.length, to.length); index++) {
      long before = index < from.length ? from[index] : 0;
      long after = index < to.length ? to[index] : 0;
      if (before >>> 32 != after >>> 32) {
        difference.lost.set(index, before != 0);
        difference.gained.set(index, after != 0);
      } else if (before != after) {
        difference.remade.set(index);
      }
    }
    return difference;
  }

  public void trim() {
    holders.release();
    lastAdds = Arrays.copyOf(lastAdds, Math.min(lastAdds.length, entities.slotCount()));
  }

  void noteAdded(int index) {
    if (index >= lastAdds.length) {
      lastAdds = Arrays.copyOf(lastAdds, Math.max(index + 1, lastAdds.length * 2));
    }
    lastAdds[index] = ++adds;
  }
}
