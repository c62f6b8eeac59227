package dev.colonnade.internal.change;

import dev.colonnade.internal.component.ComponentInfo;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * Dates changes. Each system of a step has a stamp that follows from its place in the schedule, not
 * from when a thread reaches it, so what a watcher sees does not depend on timing. Stamps are 64
 * bits and never wrap.
 */
public final class ChangeClock {
  private final Map<ComponentInfo, List<Watcher>> watchersByComponent = new LinkedHashMap<>();
  private ComponentInfo[] watched = {};
  private Watcher[][] watchers = {};
  private long now = 1;

  /** The stamp of a structural change. It is above the last run of every watcher. */
  public long now() {
    return now;
  }

  /** Starts to date a component, or the members of a family. No entity may exist yet. */
  public void watch(ComponentInfo component, Watcher watcher) {
    for (ComponentInfo member : component.members()) {
      member.watch();
      member.stamp = now;
      watchersByComponent.computeIfAbsent(member, unused -> new ArrayList<>()).add(watcher);
    }
    watched = watchersByComponent.keySet().toArray(ComponentInfo[]::new);
    watchers =
        watchersByComponent.values().stream()
            .map(list -> list.toArray(Watcher[]::new))
            .toArray(Watcher[][]::new);
  }

  /** Dates every kind of change from here on. No system may be running. */
  public void set(long stamp) {
    set(stamp, stamp);
  }

  /** As {@link #set(long)}, with an earlier stamp for writes in place. */
  public void set(long structural, long inPlace) {
    now = structural;
    for (ComponentInfo component : watched) {
      component.stamp = inPlace;
    }
  }

  /** Works out which changes no watcher is waiting for. No system may be running. */
  public void updateSeenByAll() {
    for (int i = 0; i < watched.length; i++) {
      long oldest = Long.MAX_VALUE;
      for (Watcher watcher : watchers[i]) {
        oldest = Math.min(oldest, watcher.lastRun);
      }
      watched[i].seenByAll = oldest;
    }
  }

  /** How far one system has seen. */
  public static final class Watcher {
    public long lastRun;
  }
}
