package dev.colonnade.internal.state.sync;

import dev.colonnade.internal.change.ChangeClock;
import dev.colonnade.internal.component.ComponentInfo;
import dev.colonnade.internal.component.ComponentRegistry;
import dev.colonnade.internal.component.Filter;
import dev.colonnade.internal.difference.FrozenState;
import dev.colonnade.internal.storage.Matcher;
import dev.colonnade.internal.storage.Storage;
import dev.colonnade.internal.util.IntList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntToLongFunction;

/**
 * The order of iteration and the change stamps. They decide what later steps do, but only two runs
 * of one world can be expected to agree on them.
 */
public final class IterationDetails {
  private final Storage storage;
  private final Matcher everything;
  private final Map<ComponentInfo, Matcher> watched = new LinkedHashMap<>();

  public IterationDetails(ComponentRegistry registry, Storage storage, ChangeClock clock) {
    this.storage = storage;
    everything = storage.matcher(Filter.EVERYTHING);
    for (ComponentInfo component : registry.all()) {
      if (clock.isWatched(component) && component.type().saved()) {
        watched.put(component, storage.matcher(Filter.EVERYTHING.with(List.of(component))));
      }
    }
  }

  void addTo(FrozenState frozen) {
    add(frozen, "", "(place in the order of iteration)", savedAmong(everything, frozen), i -> i);
    watched.forEach(
        (component, holders) -> {
          IntList at = savedAmong(holders, frozen);
          String name = component.name();
          add(frozen, name, "(when added)", at, i -> storage.stampAt(at.get(i), component, true));
          add(
              frozen,
              name,
              "(when changed)",
              at,
              i -> storage.stampAt(at.get(i), component, false));
        });
  }

  private IntList savedAmong(Matcher matcher, FrozenState frozen) {
    IntList locations = new IntList();
    matcher.collect(locations);
    locations.retain(0, location -> frozen.isSaved(storage.indexAt(location)));
    return locations;
  }

  private void add(
      FrozenState frozen, String name, String field, IntList locations, IntToLongFunction numbers) {
    IntList indexes = new IntList();
    storage.readIndexes(locations, indexes);
    long[] values = new long[locations.size()];
    Arrays.setAll(values, numbers);
    frozen.addDetail(name, field, indexes.toArray(), values);
  }
}
