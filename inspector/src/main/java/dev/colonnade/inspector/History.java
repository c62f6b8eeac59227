package dev.colonnade.inspector;

import dev.colonnade.Snapshot;
import dev.colonnade.World;
import dev.colonnade.internal.inspect.InspectionPort;
import dev.colonnade.internal.inspect.WorldCondition;
import dev.colonnade.internal.inspect.WorldCondition.Moment;
import dev.colonnade.internal.schedule.ScheduleControl;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A ring of snapshots, one after each step of one schedule, with what each step changed. It also
 * notes the changes of a single step, which needs no snapshot.
 */
final class History {
  static final int MAX_CAPACITY = 3600;

  // A frame is a snapshot and two copies to compare. The ring may take a quarter of the heap.
  private static final int COPIES_PER_FRAME = 3;
  private static final int HEAP_SHARES = 4;
  private static final int NONE = -1;

  private final World world;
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
  private @Nullable StepChanges shown;
  // It differs whenever the shown changes do, so that the page need not ask for them again.
  private long version;
  private String failure = "";

  private record Frame(long id, long tick, Snapshot snapshot, @Nullable StepChanges changes) {}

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

  History(World world, InspectionPort port) {
    this.world = world;
    schedules = port.schedules();
    condition = port.condition();
  }

  /** Starts a ring with the present state. If the world refuses a snapshot, an old ring stays. */
  void keep(int schedule, int steps) {
    Snapshot first = world.snapshot();
    forget();
    kept = schedule;
    capacity = steps;
    add(first, null);
  }

  void forget() {
    frames.clear();
    kept = NONE;
    position = 0;
    before = null;
    failure = "";
    show(null);
  }

  /** Restores a frame, and returns its schedule. The later frames stay until the next step. */
  int rewind(long id) {
    long place = frames.isEmpty() ? -1 : id - frames.get(0).id;
    if (place < 0 || place >= frames.size()) {
      throw new IllegalArgumentException(
          "That step is no longer kept. Pause first, or keep more steps.");
    }
    Frame frame = frames.get((int) place);
    world.restore(frame.snapshot);
    position = (int) place;
    show(frame.changes);
    return kept;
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
      guarded(() -> before = condition.now(shown != null ? shown.after() : null));
    }
  }

  void afterStep(int schedule) {
    Moment start = before;
    if (start != null && follows(schedule)) {
      before = null;
      guarded(
          () -> {
            show(
                new StepChanges(
                    nameOf(schedule), schedules.tick(schedule), start, condition.now(start)));
            if (schedule == kept) {
              add(world.snapshot(), shown);
            }
          });
    }
  }

  /** The changes of the step that led to the world's present frame, or of the last single step. */
  StepChanges.Listing changes(String search) {
    return shown != null ? shown.list(search) : new StepChanges.Listing("", "", 0, List.of());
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

  private void add(Snapshot snapshot, @Nullable StepChanges changes) {
    if (!frames.isEmpty()) {
      frames.subList(position + 1, frames.size()).clear();
      serial = frames.get(position).id;
    }
    frames.add(new Frame(++serial, schedules.tick(kept), snapshot, changes));
    long fitting =
        Runtime.getRuntime().maxMemory()
            / HEAP_SHARES
            / COPIES_PER_FRAME
            / Math.max(1, world.stats().bytes());
    int room = 1 + (int) Math.max(1, Math.min(capacity, fitting));
    frames.subList(0, Math.max(0, frames.size() - room)).clear();
    position = frames.size() - 1;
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
