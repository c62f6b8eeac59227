package dev.colonnade.internal.index;

import dev.colonnade.Entity;
import dev.colonnade.Links;
import dev.colonnade.annotations.OnDespawn;
import dev.colonnade.internal.component.ComponentInfo;
import dev.colonnade.internal.entity.EntityList;
import dev.colonnade.internal.util.Arguments;
import dev.colonnade.spi.ComponentType;
import java.util.Arrays;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/** Groups the holders of a component by the target of each of some links. */
public final class LinkIndex extends ComponentIndex implements Links<Object> {
  private final Groups[] byLink;

  LinkIndex(Source source, int[] columns) {
    super(source, columns);
    byLink = new Groups[columns.length];
    removeAll();
  }

  /** An index of all the links of a component. */
  static LinkIndex ofAllLinks(Source source) {
    int[] columns = linkColumns(source.component(), policy -> true);
    if (columns.length == 0) {
      throw new IllegalArgumentException(
          source.component() + " has no links. Mark one of its Entity fields @Link.");
    }
    return new LinkIndex(source, columns);
  }

  /** The columns of a component that are links with some policies. */
  static int[] linkColumns(ComponentInfo component, Predicate<OnDespawn> wanted) {
    if (component.isFamily()) {
      return new int[0];
    }
    ComponentType<?> type = component.type();
    return IntStream.range(0, type.columns().size())
        .filter(
            column -> {
              OnDespawn policy = type.linkOf(type.columns().get(column));
              return policy != null && wanted.test(policy);
            })
        .toArray();
  }

  public ComponentInfo component() {
    return component;
  }

  @Override
  public List<Entity> to(Entity target) {
    return to(Arguments.id(target));
  }

  /** As {@link #to(Entity)}. */
  public List<Entity> to(long target) {
    List<Entity> holders = EntityList.EMPTY;
    for (Groups groups : byLink) {
      holders = union(holders, groups.list(target, null));
    }
    return holders;
  }

  @Override
  void put(long id, Object[] arrays, int row) {
    for (int link = 0; link < byLink.length; link++) {
      long target = ((long[]) arrays[link])[row];
      if (target == Entity.NONE.id()) {
        byLink[link].remove((int) id);
      } else {
        byLink[link].put(id, target, null);
      }
    }
  }

  @Override
  void remove(int slot) {
    for (Groups groups : byLink) {
      groups.remove(slot);
    }
  }

  @Override
  void removeAll() {
    Arrays.setAll(byLink, link -> new Groups(false));
  }

  @Override
  long bytes() {
    return Arrays.stream(byLink).mapToLong(Groups::bytes).sum();
  }

  /** Merges two lists that are in order of slot. */
  private static List<Entity> union(List<Entity> first, List<Entity> second) {
    if (first.isEmpty() || second.isEmpty()) {
      return first.isEmpty() ? second : first;
    }
    long[] ids = new long[first.size() + second.size()];
    int size = 0;
    for (int i = 0, j = 0; i < first.size() || j < second.size(); size++) {
      int left = i < first.size() ? first.get(i).index() : Integer.MAX_VALUE;
      int right = j < second.size() ? second.get(j).index() : Integer.MAX_VALUE;
      ids[size] = (left <= right ? first.get(i) : second.get(j)).id();
      i += left <= right ? 1 : 0;
      j += right <= left ? 1 : 0;
    }
    return new EntityList(Arrays.copyOf(ids, size));
  }
}
