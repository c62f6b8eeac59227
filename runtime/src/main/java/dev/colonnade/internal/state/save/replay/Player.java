package dev.colonnade.internal.state.save.replay;

import static dev.colonnade.internal.util.Backports.toReadOnlyList;

import dev.colonnade.LoadException;
import dev.colonnade.internal.event.EventQueue;
import dev.colonnade.internal.mutation.AccessGuard;
import dev.colonnade.internal.schedule.Scheduler;
import dev.colonnade.internal.state.WorldState;
import dev.colonnade.internal.state.save.DataLosses;
import dev.colonnade.internal.state.save.SavedLabels;
import dev.colonnade.internal.state.save.SavedSingletons;
import dev.colonnade.internal.state.save.WorldLoader;
import dev.colonnade.internal.state.save.model.FormatVersion;
import dev.colonnade.internal.state.save.model.Refusal;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;

/** Plays a recording in a world. */
public final class Player {
  private final Scheduler scheduler;
  private final WorldState state;
  private final RecordingData data;
  private final DataLosses losses = new DataLosses();
  private final EventTypes events;
  private final SavedSingletons singletons;
  private final List<String> systems;
  private final List<String> schedules;
  private final Runnable start;
  // One for each input.
  private final List<Runnable> actions = new ArrayList<>();

  /** Decodes all of a recording, which it may refuse. It changes nothing. */
  public Player(
      AccessGuard guard,
      Scheduler scheduler,
      WorldState state,
      SavedSingletons singletons,
      EventTypes events,
      WorldLoader loader,
      UnreadCopier unread,
      RecordingData data) {
    Recorder.checkIdle(guard, scheduler, "replay a recording");
    this.scheduler = scheduler;
    this.state = state;
    this.singletons = singletons;
    this.events = events;
    this.data = data;
    systems = SavedLabels.ofSystems(scheduler.capture());
    schedules = scheduler.scheduleNames();
    WorldLoader.PendingLoad load = loader.prepareLoad(data.start, losses);
    Runnable restoreUnread = unread.prepare(data.unread, losses);
    start = () -> load.resume(() -> unread.restoreClock(data.unread), restoreUnread);
    data.inputs.forEach(input -> actions.add(prepare(input)));
    losses.refuseAny("Replay it in the program that recorded it.");
  }

  /**
   * Where a replay ended.
   *
   * @param steps how many it ran
   * @param difference how the last differs from the recording; null if none does
   */
  public record Outcome(int steps, @Nullable String difference) {}

  public Outcome play(IntConsumer afterStep) {
    start.run();
    int steps = 0;
    String difference = compare("the starting state", data.startChecksum);
    for (int i = 0; i < actions.size() && difference == null; i++) {
      actions.get(i).run();
      Input input = data.inputs.get(i);
      if (input instanceof Input.Step step) {
        steps++;
        difference = compare("step " + steps + " (" + step.title() + ")", step.checksum());
        afterStep.accept(steps);
      }
    }
    return new Outcome(steps, difference);
  }

  /** Finds a name of the recording among the world's. */
  static int indexOf(String name, List<String> known, String subject) {
    int index = known.indexOf(name);
    if (index < 0) {
      throw new Refusal(
          LoadException.Reason.INVALID,
          String.format(
              "It needs the %s %s, which this world lacks. Replay it in the program that "
                  + "recorded it.",
              subject, Refusal.quote(name)));
    }
    return index;
  }

  private Runnable prepare(Input input) {

    if (input instanceof Input.Sent sent) {
      EventQueue queue = events.queueNamed(sent.event().name());
      Object event = events.unpack(queue, sent.event(), losses);
      return () -> queue.send(event);
    } else if (input instanceof Input.ResourceSet set) {
      return singletons.prepareSetting(set.resource(), losses);
    } else if (input instanceof Input.Switched switched) {
      int system = indexOf(switched.system(), systems, "system");
      return () -> scheduler.setEnabled(system, switched.enabled());
    } else if (input instanceof Input.TimeAdded time) {
      int schedule = indexOf(time.schedule(), schedules, "schedule");
      return () -> scheduler.replayTime(schedule, time.delta());
    } else if (input instanceof Input.Stepped step) {
      int schedule = indexOf(step.schedule(), schedules, "schedule");
      return () -> scheduler.replayStep(schedule, step.delta());
    }
    Input.Ran run = (Input.Ran) input;
    List<Integer> chosen =
        run.systems().stream()
            .map(system -> indexOf(system, systems, "system"))
            .collect(toReadOnlyList());
    return () -> scheduler.replayRun(chosen, run.delta());
  }

  private @Nullable String compare(String moment, long recorded) {
    long actual = state.checksum(data.version > FormatVersion.FIRST);
    return actual == recorded
        ? null
        : moment
            + ": the checksum is "
            + Long.toHexString(actual)
            + ", and was "
            + Long.toHexString(recorded);
  }
}
