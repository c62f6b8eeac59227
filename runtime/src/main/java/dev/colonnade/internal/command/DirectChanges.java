package dev.colonnade.internal.command;

import dev.colonnade.Entity;
import dev.colonnade.internal.entity.EntityTable;
import dev.colonnade.internal.storage.Components;
import dev.colonnade.internal.storage.RecentTypes;
import dev.colonnade.internal.storage.Shape;
import dev.colonnade.internal.storage.Shortcut;
import dev.colonnade.internal.storage.Slot;
import dev.colonnade.internal.storage.Storage;
import dev.colonnade.internal.util.Arguments;
import org.jspecify.annotations.Nullable;

/** The changes to one entity that are called on the world itself. */
public final class DirectChanges {
  /** The subject is the components. Returns the new id. */
  private static final int SPAWN = 0;

  /** Returns 0 if the entity was dead. */
  public static final int DESPAWN = 1;

  /** The subject is the components. */
  public static final int SET = 2;

  /** The subject is the only component. */
  private static final int SET_ONE = 3;

  /** The subject is a class or a key. Returns 0 if nothing was removed. */
  public static final int REMOVE = 4;

  /** The subject is the parent. */
  public static final int SET_PARENT = 5;

  private final Guard guard;
  private final EntityTable entities;
  private final Storage storage;
  private final Shortcut shortcut;
  private final RecentTypes types;
  private final Mutations mutations;
  private final CommandRunner runner;

  public DirectChanges(
      Guard guard,
      EntityTable entities,
      Storage storage,
      Components components,
      Mutations mutations,
      CommandRunner runner) {
    this.guard = guard;
    this.entities = entities;
    this.storage = storage;
    this.shortcut = storage.shortcut();
    this.types = new RecentTypes(components);
    this.mutations = mutations;
    this.runner = runner;
  }

  /** Hands a few values on one by one, so that the JIT can drop the caller's array. */
  public long spawn(@Nullable Object @Nullable [] values) {
    if (values == null || values.length == 0 || values.length > 4) {
      return apply(SPAWN, 0, values);
    }
    int count = values.length;
    Object a = values[0];
    Object b = count > 1 ? values[1] : null;
    Object c = count > 2 ? values[2] : null;
    Object d = count > 3 ? values[3] : null;
    long id = guard.mayChange() ? shortcut.spawn(count, a, b, c, d) : 0;
    if (id != 0) {
      return id;
    }
    @Nullable Object[] copy =
        switch (count) {
          case 1 -> new Object[] {a};
          case 2 -> new Object[] {a, b};
          case 3 -> new Object[] {a, b, c};
          default -> new Object[] {a, b, c, d};
        };
    return apply(SPAWN, 0, copy);
  }

  public void setOne(long id, @Nullable Object value) {
    if (!guard.mayChange() || !shortcut.add(id, value)) {
      apply(SET_ONE, id, value);
    }
  }

  /** Returns false if nothing was removed. */
  public boolean remove(long id, @Nullable Class<?> type) {
    return (guard.mayChange() && shortcut.remove(id, type)) || apply(REMOVE, id, type) != 0;
  }

  /**
   * Makes one change, with its hooks and their commands.
   *
   * <p>This is one method so that HotSpot never inlines it (see {@code InliningTest}). The world's
   * own methods then stay small enough to be inlined into their callers, where the {@code Entity}
   * and the varargs array that they take need not be allocated.
   */
  @SuppressWarnings("NullAway") // A subject is checked before it is stored.
  public long apply(int change, long id, @Nullable Object subject) {
    if (!guard.mayChange()) {
      throw switch (change) {
        case SPAWN -> guard.refusal("spawn an entity", "spawn(components)");
        case DESPAWN -> guard.refusal("despawn " + new Entity(id), "despawn(entity)");
        case REMOVE ->
            guard.refusal(
                "remove " + types.toRemove(subject) + " from " + new Entity(id),
                "remove(entity, type)");
        case SET_PARENT ->
            guard.refusal("set the parent of " + new Entity(id), "setParent(child, parent)");
        default -> guard.refusal("set components on " + new Entity(id), "set(entity, components)");
      };
    }
    // A change that can fire no hook goes straight to the storage, and leaves nothing to finish.
    if (change == SPAWN) {
      Shape shape = types.toSpawn((Object[]) subject);
      long spawned = entities.reserve();
      storage.spawn(spawned, shape, (Object[]) subject, 0);
      if (shape.hooked) {
        mutations.fireAdded(spawned, shape.slots);
        runner.finish();
      }
      return spawned;
    }
    int location = entities.locate(id);
    long result = 0;
    if (change == SET_ONE) {
      Shape shape = types.toSetOne(subject);
      if (location >= 0 && !shape.hooked) {
        shortcut.beforeSet(location, shape);
        storage.setOne((int) id, location, shape, subject);
        return 0;
      }
      if (!mutations.set(id, shape, new Object[] {subject}, 0)) {
        throw dead("set components", id);
      }
    } else if (change == REMOVE) {
      Slot slot = types.toRemove(subject);
      if (location >= 0 && !slot.isHooked()) {
        shortcut.beforeRemove(location, slot);
        return storage.remove((int) id, location, slot) ? 1 : 0;
      }
      result = mutations.remove(id, slot) ? 1 : 0;
    } else if (change == DESPAWN) {
      if (location >= 0 && mutations.despawnsPlainly()) {
        storage.despawn((int) id, location);
        return 1;
      }
      result = mutations.despawn(id) ? 1 : 0;
    } else if (change == SET) {
      if (!mutations.set(id, types.toSet((Object[]) subject), (Object[]) subject, 0)) {
        throw dead("set components", id);
      }
    } else if (!mutations.setParent(id, Arguments.id((Entity) subject))) {
      throw entities.locate(id) < 0
          ? dead("set a parent", id)
          : dead("attach " + new Entity(id) + " to its parent", ((Entity) subject).id());
    }
    runner.finish();
    return result;
  }

  private static IllegalStateException dead(String action, long id) {
    return new IllegalStateException(
        "Cannot " + action + ": " + new Entity(id) + " is not alive. Check isAlive(entity) first.");
  }
}
