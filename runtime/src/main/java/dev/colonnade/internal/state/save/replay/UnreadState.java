package dev.colonnade.internal.state.save.replay;

import dev.colonnade.internal.component.ComponentInfo;
import dev.colonnade.internal.component.Filter;
import dev.colonnade.internal.event.EventQueue;
import dev.colonnade.internal.schedule.Scheduler;
import dev.colonnade.internal.schedule.SchedulerState;
import dev.colonnade.internal.state.save.DataLosses;
import dev.colonnade.internal.state.save.SavedLabels;
import dev.colonnade.internal.state.save.model.Refusal;
import dev.colonnade.internal.state.save.model.SavedTime;
import dev.colonnade.internal.state.save.model.SavedValue;
import dev.colonnade.internal.storage.Storage;
import dev.colonnade.internal.util.IntList;
import dev.colonnade.internal.world.Engine;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;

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

  /** As {@link EventQueue.State}. */
  record Waiting(
      String event, List<SavedValue> events, List<Integer> unread, boolean sentSinceStep) {}

  static UnreadState of(Engine engine, EventTypes events) {
    SchedulerState state = engine.scheduler().capture();
    List<String> labels = SavedLabels.ofSystems(state);
    return new UnreadState(
        state.stamp(),
        IntStream.range(0, labels.size())
            .mapToObj(i -> new Watcher(labels.get(i), state.systems().get(i).lastRun()))
            .toList(),
        engine.components().all().stream()
            .filter(component -> component.isWatched() && component.type().saved())
            .map(component -> stampsOf(engine, component))
            .toList(),
        engine.events().all().stream().map(queue -> waitingIn(queue, events)).toList());
  }

  /**
   * Decodes the events now, and returns what puts them and the stamps in place once the saved world
   * is loaded.
   */
  Runnable prepare(Engine engine, EventTypes events, DataLosses losses) {
    Map<EventQueue, EventQueue.State> states = new HashMap<>();
    for (Waiting waiting : queues) {
      EventQueue queue = waiting.events.isEmpty() ? null : events.queueNamed(waiting.event);
      if (queue != null) {
        List<Object> values =
            waiting.events.stream().map(event -> events.unpack(queue, event, losses)).toList();
        // A reader that the program has gained since has nothing to read.
        List<Integer> unread =
            Stream.concat(waiting.unread.stream(), Stream.generate(() -> 0))
                .limit(queue.capture().unread().size())
                .toList();
        states.put(queue, new EventQueue.State(values, unread, waiting.sentSinceStep, 0));
      }
    }
    return () -> {
      components.forEach(stamps -> restore(engine, stamps));

      states.forEach(EventQueue::restore);
    };
  }

  /** Sets the clock and the watchers. Entities that are placed after it count as added now. */
  void restoreClock(Scheduler scheduler) {
    SchedulerState state = scheduler.capture();
    Map<String, Long> lastRuns = new HashMap<>();
    watchers.forEach(watcher -> lastRuns.put(watcher.system, watcher.lastRun));
    Iterator<String> labels = SavedLabels.ofSystems(state).iterator();
    List<SchedulerState.SystemState> systems = new ArrayList<>();
    for (SchedulerState.SystemState system : state.systems()) {
      systems.add(
          new SchedulerState.SystemState(
              system.name(), system.enabled(), lastRuns.getOrDefault(labels.next(), 0L)));
    }
    scheduler.restore(new SchedulerState(stamp, state.alpha(), systems, state.schedules()));
  }

  private static Stamps stampsOf(Engine engine, ComponentInfo component) {
    Storage storage = engine.storage();
    IntList holders = new IntList();
    storage.matcher(Filter.EVERYTHING.with(List.of(component))).collect(holders);
    int[] locations = holders.toArray();
    return new Stamps(
        component.name(),
        Arrays.stream(locations)
            .mapToLong(location -> engine.entities().idAt(storage.indexAt(location)))
            .toArray(),
        Arrays.stream(locations)
            .mapToLong(location -> storage.stampAt(location, component, false))
            .toArray(),
        Arrays.stream(locations)
            .mapToLong(location -> storage.stampAt(location, component, true))
            .toArray());
  }

  private static void restore(Engine engine, Stamps stamps) {
    ComponentInfo component = engine.components().find(stamps.component);
    if (component == null || !component.isWatched()) {
      return;
    }
    for (int row = 0; row < stamps.ids.length; row++) {
      int location = engine.entities().locate(stamps.ids[row]);
      if (location >= 0 && engine.storage().present(location, component) != null) {
        engine.storage().setStamps(location, component, stamps.changed[row], stamps.added[row]);
      }
    }
  }

  private static Waiting waitingIn(EventQueue queue, EventTypes events) {
    EventQueue.State state = queue.capture();
    return new Waiting(
        events.labelOf(queue),
        state.events().stream().map(event -> events.pack(queue, event)).toList(),
        state.unread(),
        state.sentSinceStep());
  }

  private static void check(boolean consistent) {
    if (!consistent) {
      throw Refusal.invalid("Its change stamps or unread events contradict each other.");
    }
  }
}
