package dev.colonnade.internal.command;

import dev.colonnade.Entity;
import dev.colonnade.internal.storage.Activity;
import dev.colonnade.internal.storage.Columns;
import dev.colonnade.internal.storage.Hook;
import dev.colonnade.internal.storage.Slot;
import dev.colonnade.internal.storage.Storage;
import dev.colonnade.internal.util.Failures;
import dev.colonnade.spi.HookKind;
import dev.colonnade.spi.ValueType;
import java.util.Arrays;
import java.util.stream.Stream;

/**
 * Decides which hooks a change fires, and runs them. What they throw and command is kept for {@link
 * Mutations}.
 */
public final class Hooks {
  final CommandBuffer commands;
  final Failures failures = new Failures();

  private final Storage storage;
  private final Guard guard;
  private Slot[] withRemoveHooks = {};

  public Hooks(Storage storage, Guard guard, CommandBuffer commands) {
    this.storage = storage;
    this.guard = guard;
    this.commands = commands;
  }

  /** What hooks are given as their {@code Commands}. */
  public CommandBuffer commands() {
    return commands;
  }

  /** Adds a hook to a component, or to each member of a family, while the world is built. */
  public void add(HookKind kind, Slot slot, Hook hook) {
    slot.members().forEach(member -> member.addHook(kind, hook));
    if (kind == HookKind.REMOVE) {

      withRemoveHooks =
          Stream.concat(Arrays.stream(withRemoveHooks), slot.members().stream())
              .distinct()
              .sorted(Slot.BY_NAME)
              .toArray(Slot[]::new);
    }
  }

  Slot[] withRemoveHooks() {
    return withRemoveHooks;
  }

  /** Fires the remove hooks of all that an entity has, in order of name. */
  void beforeDespawn(long id, int location) {
    for (Slot slot : withRemoveHooks) {
      if (storage.present(location, slot) != null) {
        fire(HookKind.REMOVE, slot, id);
      }
    }
  }

  /**
   * Fires what comes before one component is set. Returns whether its add hooks are due afterwards.
   */
  boolean beforeSet(long id, int location, Slot slot, Object value) {
    Slot old = storage.present(location, slot.family != null ? slot.family : slot);
    if (old == null) {
      return true;
    }
    if (old == slot && slot.hooks(HookKind.REPLACE).length != 0) {
      fire(HookKind.REPLACE, slot, id);
      return false;
    }
    if (old == slot && (!slot.isHooked() || holdsEqual(location, slot, value))) {
      return false;
    }
    fire(HookKind.REMOVE, old, id);
    return true;
  }

  void fire(HookKind kind, Slot slot, long id) {
    for (Hook hook : slot.hooks(kind)) {
      Activity outer = guard.activity();
      boolean wasLocked = guard.setLocked(true);
      guard.setActivity(hook);
      commands.setOpen(true);
      try {
        hook.run(new Entity(id));
      } catch (Throwable failure) {
        failures.add(failure);
      } finally {
        commands.setOpen(false);
        guard.setActivity(outer);
        guard.setLocked(wasLocked);
      }
    }
  }

  private boolean holdsEqual(int location, Slot slot, Object value) {
    try {
      if (value instanceof Record || !(slot.type() instanceof ValueType<?>)) {
        return value.equals(storage.find(location, slot));
      }
      // A record-like class is a value whether or not it overrides equals.
      Object[] arrays = Columns.allocate(slot.type().columns(), 2);
      storage.readFields(location, slot, arrays, 0);
      slot.type().write(value, arrays, 0, 1);
      return Columns.sameRows(arrays, 0, 1);
    } catch (RuntimeException refusedByConstructor) {
      // Setters left fields that the constructor refuses, which no valid value equals.
      return false;
    }
  }
}
