package dev.colonnade.internal.state;

import static dev.colonnade.internal.util.Backports.toReadOnlyList;

import dev.colonnade.Cause;
import dev.colonnade.Snapshot;
import dev.colonnade.internal.difference.FrozenState;
import dev.colonnade.internal.entity.EntityTable;
import dev.colonnade.internal.mutation.AccessGuard;
import dev.colonnade.internal.mutation.BulkChanges;
import dev.colonnade.internal.mutation.CommandRunner;
import dev.colonnade.internal.util.Arguments;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Does to every kind of state what concerns the whole world. */
public final class WorldState {
  private final AccessGuard guard;
  private final EntityTable entities;
  private final BulkChanges bulk;
  private final CommandRunner runner;
  private final List<State<?>> kinds;

  /** Each operation goes through the kinds in the order that is given here. */
  public WorldState(
      AccessGuard guard,
      EntityTable entities,
      BulkChanges bulk,
      CommandRunner runner,
      List<State<?>> kinds) {
    this.runner = runner;
    this.guard = guard;
    this.entities = entities;
    this.bulk = bulk;
    this.kinds = kinds;
  }

  /** A snapshot that holds nothing until it is passed to {@link #capture}. */
  public Snapshot newSnapshot() {
    return new WorldSnapshot(this);
  }

  public Snapshot capture(Snapshot into) {
    guard.checkBetweenSteps("take a snapshot");
    WorldSnapshot snapshot = own(into);
    List<Runnable> captures = new ArrayList<>();
    snapshot.copies.forEach(copy -> captures.add(copy.prepareCapture()));
    snapshot.whole = false;
    captures.forEach(Runnable::run);
    snapshot.whole = true;
    snapshot.entityCount = entities.aliveCount();
    return snapshot;
  }

  public void restore(Snapshot from) {
    guard.checkBetweenSteps("restore a snapshot");
    if (!own(from).whole) {
      throw new IllegalArgumentException(
          "This snapshot is incomplete, because memory ran out while it was taken. Restore another, or take it again.");
    }
    List<Runnable> steps =
        own(from).copies.stream().map(Copy::prepareRestore).collect(toReadOnlyList());
    runner.complete(() -> restore(steps));
  }

  public long checksum() {
    return checksum(true);
  }

  /** Without {@code coversData}, it is the checksum of release 0.1.0. */
  public long checksum(boolean coversData) {
    Checksum checksum = new Checksum(entities, coversData);
    kinds.forEach(kind -> kind.hash(checksum));
    return checksum.value();
  }

  /** A copy to compare, which the caller may add to and must finish. */
  public FrozenState freeze() {
    FrozenState frozen = new FrozenState();
    kinds.forEach(kind -> kind.freeze(frozen));
    return frozen;
  }

  /** Empties the world. What remove hooks throw is kept for {@link CommandRunner#finish}. */
  public void clear(Cause cause) {
    bulk.fireAllRemoveHooks(cause);
    clearWithoutHooks();
  }

  public void clearWithoutHooks() {
    for (int i = 0; i < kinds.size(); i++) {
      kinds.get(i).clear();
    }
  }

  public void trim() {
    kinds.forEach(State::trim);
  }

  public long bytes() {
    return kinds.stream().mapToLong(State::bytes).sum();
  }

  public void checkInvariants() {
    kinds.forEach(State::checkInvariants);
  }

  /** A mixture of two moments would be invalid, so a restore that fails leaves the world empty. */
  private void restore(List<Runnable> steps) {
    for (Runnable step : steps) {
      if (step instanceof State.Restoration restoration) {
        restoration.beforeAny();
      }
    }
    try {
      steps.forEach(Runnable::run);
    } catch (Throwable failure) {
      clearWithoutHooks();
      throw failure;
    }
  }

  private WorldSnapshot own(Snapshot snapshot) {
    if (Arguments.present(snapshot, "snapshot") instanceof WorldSnapshot own && own.owner == this) {
      return own;
    }
    throw new IllegalArgumentException(
        "This snapshot is of another world. Use save and load to carry state between worlds.");
  }

  private static final class WorldSnapshot implements Snapshot {
    private final WorldState owner;
    private final List<Copy<?>> copies = new ArrayList<>();
    private int entityCount;
    private boolean whole;

    WorldSnapshot(WorldState owner) {
      this.owner = owner;
      owner.kinds.forEach(kind -> copies.add(new Copy<>(kind)));
    }

    @Override
    public int entityCount() {
      return entityCount;
    }
  }

  /** One kind of state, with its image in one snapshot. */
  private static final class Copy<I> {
    private final State<I> kind;
    private @Nullable I image;

    Copy(State<I> kind) {
      this.kind = kind;
    }

    Runnable prepareCapture() {
      Supplier<I> capture = kind.prepareCapture(image);
      return () -> {
        // An image that is left half written must not be reused.
        image = null;
        image = capture.get();
      };
    }

    Runnable prepareRestore() {
      return kind.prepareRestore(Objects.requireNonNull(image));
    }
  }
}
