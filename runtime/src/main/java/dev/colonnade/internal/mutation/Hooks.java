package dev.colonnade.internal.mutation;

import dev.colonnade.Entity;
import dev.colonnade.internal.component.Columns;
import dev.colonnade.internal.component.ComponentInfo;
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
  private final AccessGuard guard;
  private ComponentInfo[] withRemoveHooks = {};

  public Hooks(Storage storage, AccessGuard guard, CommandBuffer commands) {
    this.storage = storage;
    this.guard = guard;
    this.commands = commands;
  }

  /** What hooks are given as their {@code Commands}. */
  public CommandBuffer commands() {
    return commands;
  }

  /** Adds a hook to a component, or to each member of a family, while the world is built. */
  public void add(HookKind kind, ComponentInfo component, Hook hook) {
    component.members().forEach(member -> member.addHook(kind, hook));
    if (kind == HookKind.REMOVE) {

      withRemoveHooks =
          Stream.concat(Arrays.stream(withRemoveHooks), component.members().stream())
              .distinct()
              .sorted(ComponentInfo.BY_NAME)
              .toArray(ComponentInfo[]::new);
    }
  }

  ComponentInfo[] withRemoveHooks() {
    return withRemoveHooks;
  }

  /** Fires the remove hooks of all that an entity has, in order of name. */
  void beforeDespawn(long id, int location) {
    for (ComponentInfo component : withRemoveHooks) {
      if (storage.present(location, component) != null) {
        fire(HookKind.REMOVE, component, id);
      }
    }
  }

  /**
   * Fires what comes before one component is set. Returns whether its add hooks are due afterwards.
   */
  boolean beforeSet(long id, int location, ComponentInfo component, Object value) {
    ComponentInfo old =
        storage.present(location, component.family != null ? component.family : component);
    if (old == null) {
      return true;
    }
    if (old == component && component.hooks(HookKind.REPLACE).length != 0) {
      fire(HookKind.REPLACE, component, id);
      return false;
    }
    if (old == component && (!component.isHooked() || holdsEqual(location, component, value))) {
      return false;
    }
    fire(HookKind.REMOVE, old, id);
    return true;
  }

  void fire(HookKind kind, ComponentInfo component, long id) {
    for (Hook hook : component.hooks(kind)) {
      UserMethod outer = guard.running();
      boolean wasLocked = guard.setLocked(true);
      guard.setRunning(hook);
      commands.setOpen(true);
      try {
        hook.run(new Entity(id));
      } catch (Throwable failure) {
        failures.add(failure);
      } finally {
        commands.setOpen(false);
        guard.setRunning(outer);
        guard.setLocked(wasLocked);
      }
    }
  }

  private boolean holdsEqual(int location, ComponentInfo component, Object value) {
    try {
      if (value instanceof Record || !(component.type() instanceof ValueType<?>)) {
        return value.equals(storage.find(location, component));
      }
      // A record-like class is a value whether or not it overrides equals.
      Object[] arrays = Columns.allocate(component.type().columns(), 2);
      storage.readFields(location, component, arrays, 0);
      component.type().write(value, arrays, 0, 1);
      return Columns.sameRows(arrays, 0, 1);
    } catch (RuntimeException refusedByConstructor) {
      // Setters left fields that the constructor refuses, which no valid value equals.
      return false;
    }
  }
}
