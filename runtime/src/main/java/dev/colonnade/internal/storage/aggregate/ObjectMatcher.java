package dev.colonnade.internal.storage.aggregate;

import dev.colonnade.internal.change.ChangeTerm;
import dev.colonnade.internal.component.ComponentInfo;
import dev.colonnade.internal.component.Filter;
import dev.colonnade.internal.storage.Matcher;
import dev.colonnade.internal.storage.Runs;
import dev.colonnade.internal.storage.SystemAccess;
import dev.colonnade.internal.storage.SystemLoop;
import dev.colonnade.internal.util.IntList;
import dev.colonnade.spi.GameObject;
import dev.colonnade.spi.Part;
import dev.colonnade.spi.Run;
import dev.colonnade.spi.SystemBody;
import java.util.List;

/** Finds matches the classic way: it walks the list and asks each object. */
final class ObjectMatcher implements Matcher {
  private final AggregateStorage storage;
  private final Filter terms;
  private final ObjectFilter filter;

  ObjectMatcher(AggregateStorage storage, Filter filter) {
    this.storage = storage;
    this.terms = filter;
    this.filter = new ObjectFilter(storage, filter, List.of());
  }

  boolean matches(int location) {
    return filter.test(storage.objects[location]);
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
  public Runs runs() {
    return new Runs() {
      private int from;

      @Override
      public int next() {
        int location = firstFrom(from);
        from = Math.min(location + 1, storage.size);
        return location < storage.size ? location : -1;
      }

      @Override
      public int length() {
        return 1;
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
    ObjectStore store = storage.store(term.component());
    for (int at = 0; at < storage.size; at++) {
      GameObject object = storage.objects[at];
      Part part = object.find(store);
      if (part != null
          && (term.added() ? PartStamps.of(part).added : PartStamps.of(part).changed) > since
          && filter.test(object)) {
        out.add(at);
      }
    }
  }

  @Override
  public boolean anyHas(ComponentInfo component) {
    if (storage.store(component).population != 0) {
      for (int at = firstFrom(0); at < storage.size; at = firstFrom(at + 1)) {
        if (storage.present(at, component) != null) {
          return true;
        }
      }
    }
    return false;
  }

  @Override
  public SystemLoop rowLoop(SystemBody body, SystemAccess access) {
    ObjectFilter rest = new ObjectFilter(storage, terms, access.required());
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
        return body.runObjects(
            run, storage.objects, AggregateStorage.NO_PARENTS, rest.simplified(), from, to);
      }
    };
  }

  @Override
  public SystemLoop columnLoop(SystemBody body, SystemAccess access) {
    return new CopyingLoop(storage, this, body, access);
  }

  /** The first location from this one on that matches, or else the size of the list. */
  private int firstFrom(int location) {
    int at = location;
    while (at < storage.size && !matches(at)) {
      at++;
    }
    return at;
  }
}
