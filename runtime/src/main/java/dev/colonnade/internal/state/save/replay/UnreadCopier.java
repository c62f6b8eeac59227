package dev.colonnade.internal.state.save.replay;

import static dev.colonnade.internal.util.Backports.toReadOnlyList;

import dev.colonnade.internal.change.ChangeClock;
import dev.colonnade.internal.component.ComponentInfo;
import dev.colonnade.internal.component.ComponentRegistry;
import dev.colonnade.internal.component.Filter;
import dev.colonnade.internal.entity.EntityTable;
import dev.colonnade.internal.event.EventQueue;
import dev.colonnade.internal.mutation.Mutations;
import dev.colonnade.internal.schedule.Scheduler;
import dev.colonnade.internal.schedule.SchedulerState;
import dev.colonnade.internal.state.save.DataLosses;
import dev.colonnade.internal.state.save.SavedLabels;
import dev.colonnade.internal.state.save.replay.UnreadState.Stamps;
import dev.colonnade.internal.state.save.replay.UnreadState.Waiting;
import dev.colonnade.internal.state.save.replay.UnreadState.Watcher;
import dev.colonnade.internal.storage.Storage;
import dev.colonnade.internal.util.IntList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Copies an {@link UnreadState} out of a world, and back into one. */
public final class UnreadCopier {
  private final EntityTable entities;
  private final ComponentRegistry registry;
  private final Storage storage;
  private final ChangeClock clock;
  private final Mutations mutations;
  private final Scheduler scheduler;
  private final EventTypes events;

  public UnreadCopier(
      EntityTable entities,
      ComponentRegistry registry,
      Storage storage,
      ChangeClock clock,
      Mutations mutations,
      Scheduler scheduler,
      EventTypes events) {
    this.entities = entities;
    this.registry = registry;
    this.storage = storage;
    this.clock = clock;
    this.mutations = mutations;
    this.scheduler = scheduler;
    this.events = events;
  }

  UnreadState capture() {
    SchedulerState state = scheduler.capture();
    List<String> labels = SavedLabels.ofSystems(state);
    return new UnreadState(
        state.stamp(),
        IntStream.range(0, labels.size())
            .mapToObj(i -> new Watcher(labels.get(i), state.systems().get(i).lastRun()))
            .collect(toReadOnlyList()),
        registry.all().stream()
            .filter(component -> clock.isWatched(component) && component.type().saved())
            .map(this::stampsOf)
            .collect(toReadOnlyList()),
        events.queues.stream().map(this::waitingIn).collect(toReadOnlyList()));
  }

  /**
   * Decodes the events now, and returns what puts them and the stamps in place once the saved world
   * is loaded.
   */
  Runnable prepare(UnreadState saved, DataLosses losses) {
    Map<EventQueue, EventQueue.Image> states = new HashMap<>();
    for (Waiting waiting : saved.queues()) {
      EventQueue queue = waiting.events().isEmpty() ? null : events.queueNamed(waiting.event());
      if (queue != null) {
        List<Object> values =
            waiting.events().stream()
                .map(event -> events.unpack(queue, event, losses))
                .collect(toReadOnlyList());
        // A reader that the program has gained since has nothing to read.
        List<Integer> unread =
            Stream.concat(waiting.unread().stream(), Stream.generate(() -> 0))
                .limit(queue.capture().unread().size())
                .collect(toReadOnlyList());
        states.put(queue, new EventQueue.Image(values, unread, waiting.sentSinceStep(), 0));
      }
    }
    return () -> {
      saved.components().forEach(this::restore);

      states.forEach(EventQueue::restore);
    };
  }

  /** Sets the clock and the watchers. Entities that are placed after it count as added now. */
  void restoreClock(UnreadState saved) {
    SchedulerState state = scheduler.capture();
    Map<String, Long> lastRuns = new HashMap<>();
    saved.watchers().forEach(watcher -> lastRuns.put(watcher.system(), watcher.lastRun()));
    Iterator<String> labels = SavedLabels.ofSystems(state).iterator();
    List<SchedulerState.SystemState> systems = new ArrayList<>();
    for (SchedulerState.SystemState system : state.systems()) {
      systems.add(
          new SchedulerState.SystemState(
              system.name(), system.enabled(), lastRuns.getOrDefault(labels.next(), 0L)));
    }
    scheduler.restore(new SchedulerState(saved.stamp(), state.alpha(), systems, state.schedules()));
  }

  private Stamps stampsOf(ComponentInfo component) {

    IntList holders = new IntList();
    storage.matcher(Filter.EVERYTHING.with(List.of(component))).collect(holders);
    int[] locations = holders.toArray();
    return new Stamps(
        component.name(),
        Arrays.stream(locations)
            .mapToLong(location -> entities.idAt(storage.indexAt(location)))
            .toArray(),
        Arrays.stream(locations)
            .mapToLong(location -> storage.stampAt(location, component, false))
            .toArray(),
        Arrays.stream(locations)
            .mapToLong(location -> storage.stampAt(location, component, true))
            .toArray());
  }

  private void restore(Stamps stamps) {
    ComponentInfo component = registry.find(stamps.component());
    if (component == null || !clock.isWatched(component)) {
      return;
    }
    for (int row = 0; row < stamps.ids().length; row++) {
      int location = entities.locate(stamps.ids()[row]);
      if (location >= 0 && storage.present(location, component) != null) {
        mutations.putStamps(location, component, stamps.changed()[row], stamps.added()[row]);
      }
    }
  }

  private Waiting waitingIn(EventQueue queue) {
    EventQueue.Image state = queue.capture();
    return new Waiting(
        events.labelOf(queue),
        state.events().stream().map(event -> events.pack(queue, event)).collect(toReadOnlyList()),
        state.unread(),
        state.sentSinceStep());
  }
}
