package dev.colonnade.internal.storage.aggregate;

import static dev.colonnade.internal.util.Backports.toReadOnlyList;

import dev.colonnade.internal.component.ComponentInfo;
import dev.colonnade.internal.component.Filter;
import dev.colonnade.spi.GameObject;
import java.util.List;
import java.util.function.Function;
import java.util.function.Predicate;

/** Tests game objects against a filter. A component that no entity has is not asked for. */
final class ObjectFilter implements Predicate<GameObject> {
  /** Passes every object. */
  static final Predicate<GameObject> NONE = object -> true;

  private final ObjectStore[] all;
  private final ObjectStore[] none;
  private final ObjectStore[][] anyOf;

  /** {@code checked} are required components that the caller has already found on the object. */
  ObjectFilter(AggregateStorage storage, Filter filter, List<ComponentInfo> checked) {
    Function<List<ComponentInfo>, ObjectStore[]> stores =
        components -> components.stream().map(storage::store).toArray(ObjectStore[]::new);
    all =
        stores.apply(
            filter.all().stream()
                .filter(component -> !checked.contains(component))
                .collect(toReadOnlyList()));
    none = stores.apply(filter.none());
    anyOf = filter.anyOf().stream().map(stores).toArray(ObjectStore[][]::new);
  }

  @Override
  public boolean test(GameObject object) {
    for (ObjectStore store : all) {
      if (object.find(store) == null) {
        return false;
      }
    }
    for (ObjectStore[] group : anyOf) {
      if (!hasAny(object, group)) {
        return false;
      }
    }
    return !hasAny(object, none);
  }

  /** This filter, or {@link #NONE} if every object would pass it as the world is now. */
  Predicate<GameObject> simplified() {
    for (ObjectStore store : none) {
      if (store.population != 0) {
        return this;
      }
    }
    return all.length == 0 && anyOf.length == 0 ? NONE : this;
  }

  private static boolean hasAny(GameObject object, ObjectStore[] stores) {
    for (ObjectStore store : stores) {
      if (store.population != 0 && object.find(store) != null) {
        return true;
      }
    }
    return false;
  }
}
