package dev.colonnade.internal.state.sync;

import dev.colonnade.Difference;
import dev.colonnade.internal.difference.FrozenState;
import dev.colonnade.internal.difference.StateComparer;
import dev.colonnade.internal.schedule.StepObserver.Turn;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;

/**
 * One run of a step: the state after each turn. What is not state may move on with every run, so no
 * later run can be trusted to show where two earlier ones parted. Each therefore keeps its states,
 * which share all that a turn left alone.
 */
final class Trace {
  static final Turn ROLLBACK = new Turn("the rollback itself");

  final List<Checkpoint> checkpoints = new ArrayList<>();

  private final UnaryOperator<FrozenState> freezer;
  private Turn current = ROLLBACK;
  private FrozenState latest;
  // The checkpoint at the end of the step.
  private int end;

  record Checkpoint(Turn turn, FrozenState after) {}

  /** The freezer copies the world now, given the copy to share memory with. */
  Trace(UnaryOperator<FrozenState> freezer, FrozenState earlier) {
    this.freezer = freezer;
    latest = earlier;
  }

  /** Ends the current turn, unless the same party goes on. */
  void begin(Turn turn) {
    if (!turn.equals(current)) {
      endTurn();
      current = turn;
    }
  }

  void endTurn() {
    latest = freezer.apply(latest);
    checkpoints.add(new Checkpoint(current, latest));
  }

  /** Ends the step. Only the jobs that it posted may follow. */
  void endStep() {
    endTurn();
    end = checkpoints.size() - 1;
  }

  /** Whether jobs were run after the step. */
  boolean hasJobs() {
    return end != checkpoints.size() - 1;
  }

  FrozenState start() {
    return checkpoints.get(0).after;
  }

  /** The end of the step if the runs differ there; otherwise the end of the jobs that follow. */
  int decidingCheckpoint(Trace second) {
    return differencesAt(end, second, second.end).isEmpty() ? checkpoints.size() - 1 : end;
  }

  /** What differs at the end of the step or, failing that, once its jobs have run. */
  List<Difference> differencesFrom(Trace second) {
    List<Difference> found = differencesAt(end, second, second.end);
    int last = checkpoints.size() - 1;
    return found.isEmpty() && hasJobs() && second.hasJobs()
        ? differencesAt(last, second, second.checkpoints.size() - 1)
        : found;
  }

  List<Difference> differencesAt(int checkpoint, Trace second, int itsCheckpoint) {
    return StateComparer.compare(
        checkpoints.get(checkpoint).after, second.checkpoints.get(itsCheckpoint).after);
  }
}
