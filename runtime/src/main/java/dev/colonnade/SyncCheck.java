package dev.colonnade;

import dev.colonnade.internal.state.sync.Desync;
import dev.colonnade.internal.util.Arguments;
import dev.colonnade.internal.world.WorldParts;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Finds what a rollback does not undo, such as a {@code Random} or a static field that systems use.
 *
 * <pre>{@code
 * SyncCheck.Result result = SyncCheck.run(game, 600, game::tick);
 * if (!result.matches()) throw new AssertionError(result);
 * }</pre>
 *
 * <p>The state is copied after every system, so this is for tests and debugging.
 */
public final class SyncCheck {
  private SyncCheck() {}

  /**
   * Takes each step, rolls it back, takes it again and compares the two states. Both runs stay on
   * the calling thread; the step is taken once more if it leaves posted work or the world has
   * several threads. The world is left after the last step, or after the first that differs.
   *
   * @param step calls any of the world's schedules. It must do the same each time that it is called
   *     on the same state, so it cannot count its calls.
   * @throws IllegalStateException if the world cannot take a snapshot or is being recorded, or if a
   *     step throws only when it is repeated. What it throws the first time reaches the caller.
   */
  public static Result run(World world, int steps, Runnable step) {
    Arguments.count(steps);
    Arguments.present(step, "step");
    return new Result(steps, WorldParts.of(world).syncChecker().check(steps, step));
  }

  /** How a check went. Its {@code toString} names the step, system, entity and field. */
  public static final class Result {
    private final int steps;
    private final @Nullable Desync desync;

    private Result(int steps, @Nullable Desync desync) {
      this.steps = steps;
      this.desync = desync;
    }

    /** Whether every step ended in the same state each time. */
    public boolean matches() {
      return desync == null;
    }

    /** The number of steps that were checked, including one that differed. */
    public int steps() {
      return desync == null ? steps : desync.step();
    }

    /** All that differed between two runs of that step; empty if the check matches. */
    public List<Difference> differences() {
      return desync == null ? List.of() : desync.differences();
    }

    @Override
    public String toString() {
      return desync == null
          ? "All " + steps + " steps give the same state after a rollback."
          : desync.text();
    }
  }
}
