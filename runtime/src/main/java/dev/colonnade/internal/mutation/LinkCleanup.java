package dev.colonnade.internal.mutation;

import dev.colonnade.Cause;
import dev.colonnade.Entity;
import dev.colonnade.annotations.OnDespawn;
import dev.colonnade.internal.component.Columns;
import dev.colonnade.internal.component.ComponentInfo;
import dev.colonnade.internal.entity.EntityTable;
import dev.colonnade.internal.index.DeadTargets;
import dev.colonnade.internal.index.LinkIndex;
import dev.colonnade.internal.storage.Storage;
import dev.colonnade.internal.util.Failures;
import dev.colonnade.internal.util.Limits;
import dev.colonnade.spi.ComponentType;
import java.util.List;
import java.util.function.LongPredicate;
import org.jspecify.annotations.Nullable;

/**
 * Applies the policies of links whose targets have been despawned. Targets are taken in the order
 * in which they died, and for each the components in order of name and the holders in order of
 * slot. A holder that is despawned joins the end of the queue, so chains and cycles need no
 * recursion.
 */
public final class LinkCleanup {
  /** The holders that no policy may despawn. They lose the component instead. */
  @Nullable LongPredicate spared;

  private final EntityTable entities;
  private final Storage storage;
  private final DeadTargets targets;
  private final Mutations mutations;
  private final Failures failures;

  public LinkCleanup(
      EntityTable entities,
      Storage storage,
      DeadTargets targets,
      Mutations mutations,
      Hooks hooks) {
    this.entities = entities;
    this.storage = storage;
    this.targets = targets;
    this.mutations = mutations;
    this.failures = hooks.failures;
  }

  /** Cleans up after every despawn so far. What goes wrong is kept with the failures of hooks. */
  void run() {
    while (!targets.isEmpty()) {
      long target = targets.take();
      try {
        List<LinkIndex> links = targets.links();
        for (int i = 0; i < links.size(); i++) {
          releaseHolders(links.get(i), target);
        }
      } catch (Throwable failure) {
        failures.add(failure);
      }
    }
  }

  void trim() {
    targets.trim();
  }

  private void releaseHolders(LinkIndex index, long target) {
    index.refresh();
    List<Entity> holders = index.to(target);
    if (holders.isEmpty()) {
      return;
    }
    Object[] fields = Columns.allocate(index.component().type().columns(), 1);
    for (Entity holder : holders) {
      try {
        release(holder.id(), index.component(), fields, target);
      } catch (Limits.Exceeded refusal) {
        failures.add(refusal);
      }
    }
  }

  // The links are read again, since the holders before this one, and their hooks, may have changed
  // it.
  private void release(long holder, ComponentInfo component, Object[] fields, long target) {
    int location = entities.locate(holder);
    if (location < 0 || !storage.has(location, component)) {
      return;
    }
    storage.readFields(location, component, fields, 0);
    switch (Policies.clearLinks(component.type(), fields, target)) {
      case KEEP -> {}
      case CLEAR -> mutations.replaceFields(holder, location, component, fields);
      case REMOVE -> mutations.remove(holder, component);
      case DESPAWN -> {
        if (spared != null && spared.test(holder)) {
          mutations.remove(holder, component);
        } else {
          mutations.despawn(holder, Cause.DESPAWNED);
        }
      }
    }
  }

  /** A class of its own, so that a program without links runs without the annotations' jar. */
  private static final class Policies {
    /**
     * Clears the fields that ask for it, and returns the strongest policy that names the target.
     */
    static OnDespawn clearLinks(ComponentType<?> type, Object[] fields, long target) {
      OnDespawn strongest = OnDespawn.KEEP;
      for (int column = 0; column < fields.length; column++) {
        OnDespawn policy = type.linkOf(type.columns().get(column));
        if (policy != null && fields[column] instanceof long[] ids && ids[0] == target) {
          strongest = policy.compareTo(strongest) > 0 ? policy : strongest;
          ids[0] = policy == OnDespawn.CLEAR ? Entity.NONE.id() : target;
        }
      }
      return strongest;
    }
  }
}
