package dev.colonnade.internal.state;

import static dev.colonnade.internal.util.Backports.toReadOnlyList;

import dev.colonnade.Cause;
import dev.colonnade.internal.component.Columns;
import dev.colonnade.internal.component.ComponentInfo;
import dev.colonnade.internal.entity.EntityTable;
import dev.colonnade.internal.mutation.FollowedComponent;
import dev.colonnade.internal.mutation.FollowedComponent.Difference;
import dev.colonnade.internal.mutation.Hooks;
import dev.colonnade.internal.mutation.Mutations;
import dev.colonnade.internal.storage.Storage;
import dev.colonnade.spi.HookKind;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * The holders of the components whose hooks take a {@link Cause}. A restore tells those hooks what
 * it takes and gives, an entity at a time in order of index.
 */
public final class HookState implements State<List<long[]>> {
  private final Hooks hooks;
  private final EntityTable entities;
  private final Storage storage;
  private final Mutations mutations;

  // The readings of the last restore, kept for their memory.
  private @Nullable List<long[]> scratch;

  public HookState(Hooks hooks, EntityTable entities, Storage storage, Mutations mutations) {
    this.hooks = hooks;
    this.entities = entities;
    this.storage = storage;
    this.mutations = mutations;
  }

  @Override
  public Supplier<List<long[]>> prepareCapture(@Nullable List<long[]> reuse) {
    return () -> read(reuse);
  }

  @Override
  public Restoration prepareRestore(List<long[]> image) {
    List<long[]> now = read(scratch);
    scratch = now;
    List<Difference> differences = new ArrayList<>();
    List<Runnable> keptHandles = new ArrayList<>();
    for (int i = 0; i < image.size(); i++) {
      differences.add(FollowedComponent.compare(now.get(i), image.get(i)));
      for (ComponentInfo handle : hooks.followed().get(i).handles) {
        differences.get(i).remade().stream().forEach(index -> keptHandles.add(keep(index, handle)));
      }
    }
    return new Restoration() {
      @Override
      public void beforeAny() {
        fire(HookKind.REMOVE, differences.stream().map(Difference::lost).collect(toReadOnlyList()));
      }

      @Override
      public void run() {
        keptHandles.forEach(Runnable::run);
        fire(HookKind.ADD, differences.stream().map(Difference::gained).collect(toReadOnlyList()));
      }
    };
  }

  @Override
  public void trim() {
    scratch = null;
    hooks.followed().forEach(FollowedComponent::trim);
  }

  private List<long[]> read(@Nullable List<long[]> reuse) {
    List<long[]> readings = new ArrayList<>();
    for (FollowedComponent followed : hooks.followed()) {
      readings.add(followed.read(reuse == null ? null : reuse.get(readings.size())));
    }
    return readings;
  }

  /**
   * Returns what puts a component's present value back after the restore. The snapshot's value
   * refers to what a remove hook has destroyed since, and no hook will fire to replace it.
   */
  private Runnable keep(int index, ComponentInfo handle) {
    if (!storage.has(entities.locationAt(index), handle)) {
      return () -> {};
    }
    Object[] fields = Columns.allocate(handle.type().columns(), 1);
    storage.readFields(entities.locationAt(index), handle, fields, 0);
    return () -> {
      if (storage.has(entities.locationAt(index), handle)) {
        mutations.putFields(entities.locationAt(index), handle, fields, 0);
      }
    };
  }

  private void fire(HookKind kind, List<BitSet> indexesByComponent) {
    BitSet any = new BitSet();
    indexesByComponent.forEach(any::or);
    for (int index = any.nextSetBit(0); index >= 0; index = any.nextSetBit(index + 1)) {
      for (int i = 0; i < indexesByComponent.size(); i++) {
        if (indexesByComponent.get(i).get(index)) {
          hooks.fireThoseWithCause(
              kind, hooks.followed().get(i).component, entities.idAt(index), Cause.RESTORED);
        }
      }
    }
  }
}
