package dev.colonnade.internal.state.save.replay;

import dev.colonnade.internal.event.EventQueue;
import dev.colonnade.internal.state.save.model.Refusal;
import dev.colonnade.internal.state.save.model.SavedTime;
import dev.colonnade.internal.state.save.model.SavedValue;
import java.util.List;

/**
 * What systems have yet to see: all that decides a world's future and is not in a saved world.
 *
 * @param stamp the change clock, which no other stamp here is above
 * @param watchers how far each system has seen
 * @param components the stamps of those that are watched
 * @param queues the events that are waiting
 */
record UnreadState(
    long stamp, List<Watcher> watchers, List<Stamps> components, List<Waiting> queues) {
  UnreadState {
    check(stamp > 0 && stamp <= SavedTime.MAX_COUNT);
    watchers.forEach(watcher -> check(watcher.lastRun >= 0 && watcher.lastRun < stamp));
    for (Stamps stamps : components) {
      check(stamps.ids.length == stamps.changed.length && stamps.ids.length == stamps.added.length);
      for (int row = 0; row < stamps.ids.length; row++) {
        check(
            stamps.added[row] >= 0
                && stamps.added[row] <= stamps.changed[row]
                && stamps.changed[row] <= stamp);
      }
    }
    queues.forEach(queue -> queue.unread.forEach(unread -> check(unread <= queue.events.size())));
  }

  record Watcher(String system, long lastRun) {}

  /** When each entity's component was last changed and added. */
  @SuppressWarnings("ArrayRecordComponent")
  record Stamps(String component, long[] ids, long[] changed, long[] added) {}

  /** As {@link EventQueue.Image}. */
  record Waiting(
      String event, List<SavedValue> events, List<Integer> unread, boolean sentSinceStep) {}

  private static void check(boolean consistent) {
    if (!consistent) {
      throw Refusal.invalid("Its change stamps or unread events contradict each other.");
    }
  }
}
