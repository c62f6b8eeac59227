package dev.colonnade.internal.change;

import dev.colonnade.internal.component.ComponentInfo;
import java.util.ArrayList;
import java.util.List;

/** The stamps that belong to a component which {@code @Added} or {@code @Changed} watches. */
public final class WatchedComponent {
  public final ComponentInfo component;

  /** The stamp that a write through a view records now. */
  public long stamp;

  /** Every watcher has seen the changes that have this stamp or an earlier one. */
  public long seenByAll;

  final List<ChangeClock.Watcher> watchers = new ArrayList<>();

  WatchedComponent(ComponentInfo component, long stamp) {
    this.component = component;
    this.stamp = stamp;
  }
}
