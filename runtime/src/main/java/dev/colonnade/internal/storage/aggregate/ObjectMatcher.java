package dev.colonnade.internal.storage.aggregate;

import dev.colonnade.internal.change.ChangeTerm;
import dev.colonnade.internal.component.ComponentInfo;
import dev.colonnade.internal.component.ComponentList;
import dev.colonnade.internal.component.Filter;
import dev.colonnade.internal.storage.Matcher;
import dev.colonnade.internal.storage.SystemAccess;
import dev.colonnade.internal.storage.SystemLoop;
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
      Part part = ObjectFilter.partOf(object, term.component());
      if (part != null
          && (term.added() ? PartStamps.of(part).added : PartStamps.of(part).changed) > since
          && filter.accepts(object)) {
        out.add(at);
      }
    }
  }

  @Override
  public boolean anyHas(ComponentInfo component) {
    if (component.population != 0) {
      for (int at = firstFrom(0); at < storage.size; at = firstFrom(at + 1)) {
        if (storage.present(at, component) != null) {
          return true;
        }
      }
    }
    return false;
  }

  @Override
  public SystemLoop rowLoop(SystemBody body, boolean marksChanges) {
    return new SystemLoop() {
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
  public SystemLoop columnLoop(SystemBody body, SystemAccess access) {
    return new CopyingLoop(storage, this, body, access);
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
  public void setAll(ComponentList types, Object[] values) {
    for (int at = firstFrom(0); at < storage.size; at = firstFrom(at + 1)) {
      storage.set(storage.indexAt(at), at, types, values, 0);
    }
  }

  @Override
  public int removeAll(ComponentInfo component) {
    int count = 0;
    for (int at = firstFrom(0); at < storage.size; at = firstFrom(at + 1)) {
      count += storage.remove(storage.indexAt(at), at, component) ? 1 : 0;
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
