package dev.colonnade.internal.state.save.replay;

import static dev.colonnade.internal.util.Backports.toReadOnlyList;

import dev.colonnade.World;
import dev.colonnade.internal.event.EventQueue;
import dev.colonnade.internal.mutation.AccessGuard;
import dev.colonnade.internal.resource.ResourceCell;
import dev.colonnade.internal.schedule.InputListener;
import dev.colonnade.internal.schedule.Scheduler;
import dev.colonnade.internal.state.WorldState;
import dev.colonnade.internal.state.save.SavedLabels;
import dev.colonnade.internal.state.save.SavedSingletons;
import dev.colonnade.internal.state.save.WorldSaver;
import dev.colonnade.internal.state.save.model.FormatVersion;
import dev.colonnade.internal.state.save.model.SavedValue;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Records what reaches a world from outside. What the world's own systems and hooks do is left out,
 * since it will happen again in a replay.
 */
public final class Recorder implements InputListener {
  private final AccessGuard guard;
  private final Scheduler scheduler;
  private final WorldState state;
  private final EventTypes events;
  private final SavedSingletons singletons;
  private final List<String> systems;
  private final List<String> schedules;
  private final RecordingData data;
  // The thread that is running work that a step posted. Any thread that posts reads it.
  private volatile @Nullable Thread inside;

  /** Starts to record. */
  public Recorder(
      AccessGuard guard,
      Scheduler scheduler,
      WorldState state,
      SavedSingletons singletons,
      EventTypes events,
      WorldSaver saver,
      UnreadCopier unread) {
    checkIdle(guard, scheduler, "start a recording");
    this.guard = guard;
    this.scheduler = scheduler;
    this.state = state;
    this.singletons = singletons;
    this.events = events;
    systems = SavedLabels.ofSystems(scheduler.capture());
    schedules = scheduler.scheduleNames();
    data =
        new RecordingData(
            FormatVersion.CURRENT, saver.captureForReplay(), unread.capture(), state.checksum());
    scheduler.setListener(this);
  }

  static void checkIdle(AccessGuard guard, Scheduler scheduler, String action) {
    guard.checkBetweenSteps(action);
    if (scheduler.listener() instanceof Recorder) {
      throw new IllegalStateException(
          "Cannot "
              + action
              + " in a world that is being recorded. Call stop() on its recording first.");
    }
  }

  public RecordingData data() {
    return data;
  }

  public void stop() {
    scheduler.setListener(NONE);
  }

  @Override
  public void sending(EventQueue queue, Object event) {
    if (isOutside()) {
      data.add(new Input.Sent(events.pack(queue, event)));
    }
  }

  @Override
  public void setting(ResourceCell cell, Object resource) {
    SavedValue saved = isOutside() ? singletons.packResource(cell, resource) : null;
    if (saved != null) {
      data.add(new Input.ResourceSet(saved));
    }
  }

  @Override
  public void switched(int system, boolean enabled) {
    if (isOutside()) {
      data.add(new Input.Switched(systems.get(system), enabled));
    }
  }

  @Override
  public void timeAdded(int schedule, float delta) {
    if (isOutside()) {
      data.add(new Input.TimeAdded(schedules.get(schedule), delta));
    }
  }

  @Override
  public void stepped(int schedule, float delta) {
    if (isOutside()) {
      data.add(new Input.Stepped(schedules.get(schedule), delta, state.checksum()));
    }
  }

  @Override
  public void ran(List<Integer> chosen, float delta) {
    if (isOutside()) {
      data.add(
          new Input.Ran(
              chosen.stream().map(systems::get).collect(toReadOnlyList()),
              delta,
              state.checksum()));
    }
  }

  @Override
  public Consumer<World> posted(Consumer<World> work) {
    if (!guard.isInStep() && !Thread.currentThread().equals(inside)) {
      return work;
    }
    return world -> {
      inside = Thread.currentThread();
      try {
        work.accept(world);
      } finally {
        inside = null;
      }
    };
  }

  private boolean isOutside() {
    return inside == null && !guard.isStepping();
  }
}
