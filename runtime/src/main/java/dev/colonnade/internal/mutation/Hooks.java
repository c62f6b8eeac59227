package dev.colonnade.internal.mutation;

import static dev.colonnade.internal.util.Backports.toReadOnlyList;

import dev.colonnade.Cause;
import dev.colonnade.Entity;
import dev.colonnade.internal.component.Columns;
import dev.colonnade.internal.component.ComponentInfo;
import dev.colonnade.internal.component.ComponentList;
import dev.colonnade.internal.component.Records;
import dev.colonnade.internal.entity.EntityTable;
import dev.colonnade.internal.storage.Storage;
import dev.colonnade.internal.util.Failures;
import dev.colonnade.spi.HookKind;
import dev.colonnade.spi.ValueType;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Knows which hooks a change fires, and runs them. What they throw and command is kept for the
 * {@link CommandRunner}. Hooks are added while the world is built, before any entity exists.
 */
public final class Hooks {
  private static final Hook[] NO_HOOKS = {};

  final CommandBuffer commands;
  final Failures failures = new Failures();
  private final EntityTable entities;
  private final Storage storage;
  private final AccessGuard guard;

  // By component id, then by kind.
  private Hook[][][] table = {};

  // The ids of the components that have a hook of any kind, and of their families.
  private final BitSet hooked = new BitSet();
  private ComponentInfo[] withRemoveHooks = {};

  private final Map<ComponentInfo, FollowedComponent> followedByComponent = new HashMap<>();
  private List<FollowedComponent> followed = List.of();

  /** What setting a component means to its add hooks. */
  enum Arrival {
    /** They do not fire. */
    QUIET,
    NEW_COMPONENT,
    OTHER_VALUE,

    /** A replace hook stands in for those that take no cause. */
    OTHER_VALUE_BESIDE_REPLACE_HOOK
  }

  public Hooks(EntityTable entities, Storage storage, AccessGuard guard, CommandBuffer commands) {
    this.entities = entities;
    this.storage = storage;
    this.guard = guard;
    this.commands = commands;
  }

  /** What hooks are given as their {@code Commands}. */
  public CommandBuffer commands() {
    return commands;
  }

  /** Adds a hook to a component, or to each member of a family. */
  @SuppressWarnings("EnumOrdinal")
  public void add(HookKind kind, ComponentInfo component, Hook hook) {
    for (ComponentInfo member : component.members()) {
      if (!hooked.get(member.id)) {
        table = Arrays.copyOf(table, Math.max(table.length, member.id + 1));
        table[member.id] = new Hook[][] {NO_HOOKS, NO_HOOKS, NO_HOOKS};
        hooked.set(member.id);
        hooked.set(member.familyOrSelf().id);
      }
      table[member.id][kind.ordinal()] =
          Stream.concat(Arrays.stream(of(kind, member)), Stream.of(hook)).toArray(Hook[]::new);
      if (hook.takesCause() && kind != HookKind.REPLACE) {
        followedByComponent
            .computeIfAbsent(member, unused -> new FollowedComponent(member, entities, storage))
            .handles
            .addAll(hook.handles());
        followed =
            followedByComponent.values().stream()
                .sorted(Comparator.comparing(own -> own.component.name()))
                .collect(toReadOnlyList());
      }
    }
    if (kind == HookKind.REMOVE) {
      withRemoveHooks =
          Stream.concat(Arrays.stream(withRemoveHooks), component.members().stream())
              .distinct()
              .sorted(ComponentInfo.BY_NAME)
              .toArray(ComponentInfo[]::new);
    }
  }

  /** The components whose hooks follow a restore, in order of name. */
  public List<FollowedComponent> followed() {
    return followed;
  }

  /** The hooks of one kind on a component, which is not a family. */
  @SuppressWarnings("EnumOrdinal")
  Hook[] of(HookKind kind, ComponentInfo component) {
    return isHooked(component) ? table[component.id][kind.ordinal()] : NO_HOOKS;
  }

  /** Whether a component, or any member of a family, has a hook of any kind. */
  boolean isHooked(ComponentInfo component) {
    return hooked.get(component.id);
  }

  /** Whether setting these can fire a hook: their own, or that of a member which one replaces. */
  boolean isHooked(ComponentList types) {
    if (!hooked.isEmpty()) {
      for (ComponentInfo component : types.components) {
        if (isHooked(component.familyOrSelf())) {
          return true;
        }
      }
    }
    return false;
  }

  ComponentInfo[] withRemoveHooks() {
    return withRemoveHooks;
  }

  /** Fires the remove hooks of all that an entity has, in order of name. */
  void beforeDespawn(long id, int location, Cause cause) {
    for (ComponentInfo component : withRemoveHooks) {
      if (storage.present(location, component) != null) {
        fire(HookKind.REMOVE, component, id, cause);
      }
    }
  }

  /**
   * Fires the replace and remove hooks that must run before a component is set. The value is null
   * if it is known to differ.
   */
  Arrival beforeSet(long id, int location, ComponentInfo component, @Nullable Object value) {
    ComponentInfo old = storage.present(location, component.familyOrSelf());
    if (old == null) {
      return Arrival.NEW_COMPONENT;
    }
    if (old != component) {
      fire(HookKind.REMOVE, old, id, Cause.REPLACED);
      return Arrival.OTHER_VALUE;
    }
    if (of(HookKind.REPLACE, component).length != 0) {
      boolean differs =
          followedByComponent.containsKey(component) && !holdsEqual(location, component, value);
      fire(HookKind.REPLACE, component, id, Cause.REPLACED);
      if (!differs) {
        return Arrival.QUIET;
      }
      fireThoseWithCause(HookKind.REMOVE, component, id, Cause.REPLACED);
      return Arrival.OTHER_VALUE_BESIDE_REPLACE_HOOK;
    }
    if (!isHooked(component) || holdsEqual(location, component, value)) {
      return Arrival.QUIET;
    }
    fire(HookKind.REMOVE, component, id, Cause.REPLACED);
    return Arrival.OTHER_VALUE;
  }

  void afterSet(long id, ComponentInfo component, Arrival arrival) {
    switch (arrival) {
      case QUIET -> {}
      case NEW_COMPONENT -> fire(HookKind.ADD, component, id, Cause.ADDED);
      case OTHER_VALUE -> fire(HookKind.ADD, component, id, Cause.REPLACED);
      case OTHER_VALUE_BESIDE_REPLACE_HOOK ->
          fireThoseWithCause(HookKind.ADD, component, id, Cause.REPLACED);
    }
  }

  void fire(HookKind kind, ComponentInfo component, long id, Cause cause) {
    noteFiring(kind, component, id);
    for (Hook hook : of(kind, component)) {
      run(hook, id, cause);
    }
  }

  /** Fires only the hooks that take a cause. */
  public void fireThoseWithCause(HookKind kind, ComponentInfo component, long id, Cause cause) {
    noteFiring(kind, component, id);
    for (Hook hook : of(kind, component)) {
      if (hook.takesCause()) {
        run(hook, id, cause);
      }
    }
  }

  private void noteFiring(HookKind kind, ComponentInfo component, long id) {
    FollowedComponent own =
        kind == HookKind.ADD && !followed.isEmpty() ? followedByComponent.get(component) : null;
    if (own != null) {
      try {
        own.noteAdded((int) id);
      } catch (OutOfMemoryError failure) {
        failures.add(failure);
      }
    }
  }

  private void run(Hook hook, long id, Cause cause) {
    UserMethod outer = guard.running();
    boolean wasLocked = guard.setLocked(true);
    guard.setRunning(hook);
    commands.setOpen(cause != Cause.RESTORED);
    commands.setIgnoring(cause == Cause.RESTORED);
    try {
      hook.body().accept(new Entity(id), cause);
    } catch (Throwable failure) {
      failures.add(failure);
    } finally {
      commands.setOpen(false);
      commands.setIgnoring(false);
      guard.setRunning(outer);
      guard.setLocked(wasLocked);
    }
  }

  private boolean holdsEqual(int location, ComponentInfo component, @Nullable Object value) {
    if (value == null) {
      return false;
    }
    try {
      if (Records.isRecord(component.type(), value)
          || !(component.type() instanceof ValueType<?>)) {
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
