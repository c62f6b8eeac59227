package dev.colonnade.spi;

import dev.colonnade.Cause;
import dev.colonnade.Chunk;
import dev.colonnade.Entity;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * The generated loops of one system or hook. A subclass wires itself in its constructor and
 * overrides the methods for its kind. It keeps no state, so threads may share it.
 */
public abstract class SystemBody {
  /** For generated subclasses. */
  protected SystemBody() {}

  /** The {@code @RunIf} condition. */
  public boolean shouldRun(Run run) {
    return true;
  }

  /** Runs a {@code @Once} system. */
  public void runOnce(Run run) {
    throw wrongKind();
  }

  /** Runs a hook. */
  public void runHook(Run run, Entity entity, Cause cause) {
    throw wrongKind();
  }

  /**
   * Runs a {@code @ForEach} system on rows of a chunk. {@code indexes} holds each row's index in
   * {@link Run#entities()}.
   */
  public void runRows(Run run, int chunk, int[] indexes, int from, int to) {
    throw wrongKind();
  }

  /**
   * Runs a {@code @ForEach} system on chunked locations that all match. It replaces {@link
   * #runRows} in a system that has a change filter, a sort key, a required sparse component,
   * {@code @ParentsFirst} or {@code @FromParent}. For the last of these, {@code parents} has the
   * location of each entity's parent, or -1.
   */
  public void runLocations(Run run, int[] locations, int[] parents, int from, int to) {
    throw wrongKind();
  }

  /**
   * Runs a {@code @ForEach} system on those game objects that have its required components and pass
   * the filter, and returns how many those were. For a system with {@code @FromParent}, {@code
   * parents} has each object's parent, or null.
   */
  public int runObjects(
      Run run,
      GameObject[] objects,
      @Nullable GameObject[] parents,
      Predicate<GameObject> filter,
      int from,
      int to) {
    throw wrongKind();
  }

  /**
   * Runs a {@code @ForEachChunk} system, on either layout. There is a block for each call of {@link
   * Terms#require} or {@link Terms#maybe}, in order.
   */
  public void runColumns(Run run, Chunk chunk, @Nullable Block[] blocks) {
    throw wrongKind();
  }

  private IllegalStateException wrongKind() {
    return new IllegalStateException(
        getClass().getName()
            + " lacks the loop for its kind of system. Recompile it with this release of Colonnade.");
  }
}
