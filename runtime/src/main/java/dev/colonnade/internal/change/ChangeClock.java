package dev.colonnade.internal.change;

import dev.colonnade.internal.component.ComponentInfo;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Dates changes. Each system of a step has a stamp that follows from its place in the schedule, not
 * from when a thread reaches it, so what a watcher sees does not depend on timing. Stamps are 64
 * bits and never wrap.
 */
public final class ChangeClock {
  private final List<WatchedComponent> watched = new ArrayList<>();
  private @Nullable WatchedComponent[] byId = {};
  private long now = 1;

  /** The stamp of a structural change. It is above the last run of every watcher. */
  public long now() {
    return now;
  }

  /** Starts to date a component, or the members of a family. No entity may exist yet. */
  public void watch(ComponentInfo component, Watcher watcher) {
    for (ComponentInfo member : component.members()) {
      WatchedComponent stamps = watched(member);
      if (stamps == null) {
        stamps = new WatchedComponent(member, now);
        watched.add(stamps);
        byId = Arrays.copyOf(byId, Math.max(byId.length, member.id + 1));
        byId[member.id] = stamps;
      }
      stamps.watchers.add(watcher);
    }
  }

  /** A component's stamps, or null if nothing watches it. */
  public @Nullable WatchedComponent watched(ComponentInfo component) {
    return component.id < byId.length ? byId[component.id] : null;
  }

  public boolean isWatched(ComponentInfo component) {
    return watched(component) != null;
  }

  /** Dates every kind of change from here on. No system may be running. */
  public void set(long stamp) {
    set(stamp, stamp);
  }

  /** As {@link #set(long)}, with an earlier stamp for writes in place. */
  public void set(long structural, long inPlace) {
    now = structural;
    for (int i = 0; i < watched.size(); i++) {
      watched.get(i).stamp = inPlace;
    }
  }

  /** Works out which changes no watcher is waiting for. No system may be running. */
  public void updateSeenByAll() {
    for (int i = 0; i < watched.size(); i++) {
      WatchedComponent stamps = watched.get(i);
      stamps.seenByAll = Long.MAX_VALUE;
      for (int j = 0; j < stamps.watchers.size(); j++) {
        stamps.seenByAll = Math.min(stamps.seenByAll, stamps.watchers.get(j).lastRun);
      }
    }
  }

  /** One system with change filters. It has seen the changes up to the stamp of its last run. */
  public static final class Watcher {
    public long lastRun;
  }
}
