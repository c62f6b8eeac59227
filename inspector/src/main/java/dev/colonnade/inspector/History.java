package dev.colonnade.inspector;

import dev.colonnade.Snapshot;
import dev.colonnade.World;
import dev.colonnade.internal.inspect.InspectionPort;
import dev.colonnade.internal.inspect.WorldCondition;
import dev.colonnade.internal.inspect.WorldCondition.Moment;
import dev.colonnade.internal.schedule.ScheduleControl;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;

/**
 * A ring of snapshots, one after each step of one schedule, with what each step changed. It also
 * notes the changes of a single step, which needs no snapshot.
 */
final class History {
  static final int MAX_CAPACITY = 3600;

  // A frame is a snapshot and two copies to compare.
  private static final int COPIES_PER_FRAME = 3;
  private static final int NONE = -1;

  private final World world;
  private final long mostBytes;
  private final ScheduleControl schedules;
  private final WorldCondition condition;
  private final List<Frame> frames = new ArrayList<>();
  private int kept = NONE;
  private int stepping = NONE;
  private int capacity;
  // The frame that was last taken or restored.
  private int position;
  private long serial;
  private @Nullable Moment before;
  private long bytesOfBefore;
  private @Nullable StepChanges shown;
  // It differs whenever the shown changes do, so that the page need not ask for them again.
  private long version;
  private String failure = "";

  private record Frame(
      long id, long tick, Snapshot snapshot, @Nullable StepChanges changes, long bytes) {}

  /** The frames have consecutive ids. The schedule is empty while no snapshots are kept. */
  record Report(
      String schedule,
      int capacity,
      long firstFrame,
      List<String> ticks,
      int position,
      long version,
      String failure,
      List<String> obstacles) {}

  History(World world, InspectionPort port, long mostBytes) {
    this.mostBytes = mostBytes;
    this.world = world;
    schedules = port.schedules();
    condition = port.condition();
  }

  /** Starts a ring with the present state. If the world refuses a snapshot, an old ring stays. */
  void keep(int schedule, int steps) {
    long allocated = Allocations.ofThisThread();
    Snapshot first = world.snapshot();
    forget();
    kept = schedule;
    capacity = steps;
    add(first, null, Allocations.ofThisThread() - allocated);
  }

  void forget() {
    frames.clear();
    kept = NONE;
    position = 0;
    before = null;
    failure = "";
    show(null);
  }

  /** Has the kept schedule paused, and restores a frame. Later frames stay until the next step. */
  void rewind(long id, IntConsumer pause) {
    long place = frames.isEmpty() ? -1 : id - frames.get(0).id;
    if (place < 0 || place >= frames.size()) {
      throw new IllegalArgumentException(
          "That step is no longer kept. Pause first, or keep more steps.");
    }
    Frame frame = frames.get((int) place);
    pause.accept(kept);
    try {
      world.restore(frame.snapshot);
    } finally {
      // A codec throws before the world has changed, and a hook afterwards.
      if (schedules.tick(kept) == frame.tick) {
        position = (int) place;
        show(frame.changes);
      }
    }
  }

  /** Notes the changes of the steps that an action takes, even if their schedule is not kept. */
  void whileStepping(int schedule, Runnable action) {
    stepping = schedule;
    try {
      action.run();
    } finally {
      stepping = NONE;
    }
  }

  void beforeStep(int schedule) {
    if (follows(schedule)) {
      guarded(
          () -> {
            long allocated = Allocations.ofThisThread();
            before = condition.now(shown != null ? shown.after() : null);
            bytesOfBefore = Allocations.ofThisThread() - allocated;
          });
    }
  }

  void afterStep(int schedule) {
    Moment start = before;
    if (start != null && follows(schedule)) {
      before = null;
      guarded(
          () -> {
            long allocated = Allocations.ofThisThread() - bytesOfBefore;
            show(
                new StepChanges(
                    nameOf(schedule), schedules.tick(schedule), start, condition.now(start)));
            if (schedule == kept) {
              Snapshot snapshot = world.snapshot();
              add(snapshot, shown, Allocations.ofThisThread() - allocated);
            }
          });
    }
  }

  /** The changes of the step that led to the world's present frame, or of the last single step. */
  @Nullable StepChanges shown() {
    return shown;
  }

  Report report() {
    return new Report(
        kept == NONE ? "" : nameOf(kept),
        capacity,
        frames.isEmpty() ? 0 : frames.get(0).id,
        frames.stream().map(frame -> Long.toString(frame.tick)).toList(),
        position,
        version,
        failure,
        condition.obstaclesToSnapshots());
  }

  private boolean follows(int schedule) {
    return (schedule == kept || schedule == stepping) && !condition.isRepeating();
  }

  /**
   * The world's own count of bytes leaves out lists and other objects, so allocations count too.
   */
  private void add(Snapshot snapshot, @Nullable StepChanges changes, long allocated) {
    if (!frames.isEmpty()) {
      frames.subList(position + 1, frames.size()).clear();
      serial = frames.get(position).id;
    }
    long bytes = Math.max(allocated, COPIES_PER_FRAME * world.stats().bytes());
    frames.add(new Frame(++serial, schedules.tick(kept), snapshot, changes, bytes));
    dropOldest();
    position = frames.size() - 1;
  }

  /** A step lies between two frames, and one step is kept however large it is. */
  private void dropOldest() {
    long bytes = frames.stream().mapToLong(Frame::bytes).sum();
    while (frames.size() > capacity + 1 || (bytes > mostBytes && frames.size() > 2)) {
      bytes -= frames.remove(0).bytes;
    }
  }

  private void show(@Nullable StepChanges changes) {
    shown = changes;
    version++;
  }

  /** This runs inside the game's call, which must not fail for the inspector's sake. */
  private void guarded(Runnable copying) {
    try {
      copying.run();
    } catch (Throwable e) {
      forget();
      failure = HttpFailure.describe(e);
    }
  }

  private String nameOf(int schedule) {
    return schedules.outlines().get(schedule).name();
  }
}
