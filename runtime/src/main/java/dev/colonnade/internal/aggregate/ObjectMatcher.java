package dev.colonnade.internal.aggregate;

import dev.colonnade.internal.storage.ChangeTerm;
import dev.colonnade.internal.storage.ColumnAccess;
import dev.colonnade.internal.storage.Filter;
import dev.colonnade.internal.storage.Matcher;
import dev.colonnade.internal.storage.ObjectFilter;
import dev.colonnade.internal.storage.Shape;
import dev.colonnade.internal.storage.Slot;
import dev.colonnade.internal.storage.Sweep;
import dev.colonnade.internal.util.IntList;
import dev.colonnade.spi.GameObject;
import dev.colonnade.spi.Part;
import dev.colonnade.spi.Run;
import dev.colonnade.spi.SystemBody;
import java.util.List;
import java.util.NoSuchElementException;
import java.util.PrimitiveIterator;

/** Finds matches the classic way: it walks the list and asks each object. */
final class ObjectMatcher implements Matcher {
  private final AggregateStorage storage;
  private final ObjectFilter filter;

  ObjectMatcher(AggregateStorage storage, Filter filter) {
    this.storage = storage;
    this.filter = new ObjectFilter(filter, List.of());
  }

  @Override
  public void refresh() {}

  @Override
  public int count() {
    int count = 0;
    for (int at = firstFrom(0); at < storage.size; at = firstFrom(at + 1)) {
      count++;
    }
    return count;
  }

  @Override
  public PrimitiveIterator.OfInt locations() {
    return new PrimitiveIterator.OfInt() {
      private int next = firstFrom(0);

      @Override
      public boolean hasNext() {
        return next < storage.size;
      }

      @Override
      public int nextInt() {
        if (!hasNext()) {
          throw new NoSuchElementException();
        }
        int location = next;
        next = firstFrom(location + 1);
        return location;
      }
    };
  }

  @Override
  public void collect(IntList out) {
    for (int at = firstFrom(0); at < storage.size; at = firstFrom(at + 1)) {
      out.add(at);
    }
  }

  @Override
  public void collectChanged(ChangeTerm term, long since, IntList out) {
    for (int at = 0; at < storage.size; at++) {
      GameObject object = storage.objects[at];
      Part part = ObjectFilter.partOf(object, term.slot());
      if (part != null
          && (term.added() ? PartMarks.of(part).added : PartMarks.of(part).changed) > since
          && filter.accepts(object)) {
        out.add(at);
      }
    }
  }

  @Override
  public boolean anyHas(Slot slot) {
    if (slot.population != 0) {
      for (int at = firstFrom(0); at < storage.size; at = firstFrom(at + 1)) {
        if (storage.present(at, slot) != null) {
          return true;
        }
      }
    }
    return false;
  }

  @Override
  public Sweep rowSweep(SystemBody body, boolean marksChanges) {
    return new Sweep() {
      @Override
      public int prepare() {
        return storage.size;
      }

      @Override
      public int cutAtOrBefore(int unit) {
        return unit;
      }

      @Override
      public int run(Run run, int from, int to) {
        return body.runObjects(run, storage.objects, from, to);
      }
    };
  }

  @Override
  public Sweep columnSweep(SystemBody body, ColumnAccess access) {
    return new CopyingSweep(storage, this, body, access);
  }

  @Override
  public void despawnAll() {
    // Backwards, so that each gap is filled by an object that has been tested.
    for (int at = storage.size - 1; at >= 0; at--) {
      if (filter.accepts(storage.objects[at])) {
        storage.despawn(storage.indexAt(at), at);
      }
    }
  }

  @Override
  public void setAll(Shape shape, Object[] values) {
    for (int at = firstFrom(0); at < storage.size; at = firstFrom(at + 1)) {
      storage.set(storage.indexAt(at), at, shape, values, 0);
    }
  }

  @Override
  public int removeAll(Slot slot) {
    int count = 0;
    for (int at = firstFrom(0); at < storage.size; at = firstFrom(at + 1)) {
      count += storage.remove(storage.indexAt(at), at, slot) ? 1 : 0;
    }
    return count;
  }

  private int firstFrom(int location) {
    int at = location;
    while (at < storage.size && !filter.accepts(storage.objects[at])) {
      at++;
    }
    return at;
  }
}
