package dev.colonnade.internal.query;

import dev.colonnade.internal.change.ChangeTerm;
import dev.colonnade.internal.component.ComponentInfo;
import dev.colonnade.internal.storage.Matcher;
import dev.colonnade.internal.storage.Storage;
import dev.colonnade.internal.util.IntList;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Lists the matches of terms that a filter alone cannot decide: changes, parents and order. */
final class MatchLister {
  private final QueryContext context;
  private final Matcher matcher;
  private final ChangeTerm[] changes;
  private final ComponentInfo[] parentNeeds;
  private final @Nullable MatchSorter sorter;

  MatchLister(QueryTerms terms, Matcher matcher) {
    this.context = terms.context;
    this.matcher = matcher;
    changes = terms.changes.toArray(ChangeTerm[]::new);
    parentNeeds = terms.parentNeeds.toArray(ComponentInfo[]::new);
    sorter = terms.sortKeys.isEmpty() ? null : new MatchSorter(context, terms.sortKeys);
  }

  boolean isSorted() {
    return sorter != null;
  }

  /** Replaces the list with the matches, in storage order. */
  void select(long since, IntList locations) {
    locations.clear();
    if (changes.length == 0) {
      matcher.collect(locations);
    } else {
      matcher.collectChanged(changes[0], since, locations);
    }
    if (changes.length > 1 || parentNeeds.length > 0) {
      int count = 0;
      for (int i = 0; i < locations.size(); i++) {
        int location = locations.get(i);
        if (passesOtherChanges(location, since) && parentQualifies(location)) {
          locations.array()[count++] = location;
        }
      }
      locations.resize(count);
    }
  }

  void sort(IntList locations) {
    if (sorter != null) {
      sorter.sort(locations);
    }
  }

  private boolean passesOtherChanges(int location, long since) {
    Storage storage = context.storage();
    for (int i = 1; i < changes.length; i++) {
      ComponentInfo present =
          Objects.requireNonNull(storage.present(location, changes[i].component()));
      if (storage.stampAt(location, present, changes[i].added()) <= since) {
        return false;
      }
    }
    return true;
  }

  private boolean parentQualifies(int location) {
    for (ComponentInfo component : parentNeeds) {
      int parent = context.parentAt(location);
      if (parent < 0 || context.storage().present(parent, component) == null) {
        return false;
      }
    }
    return true;
  }
}
