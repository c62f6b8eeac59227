package dev.colonnade.internal.mutation;

import dev.colonnade.internal.component.ComponentInfo;
import dev.colonnade.internal.component.ComponentList;
import dev.colonnade.internal.entity.EntityTable;
import dev.colonnade.internal.resource.Resources;
import dev.colonnade.internal.util.Failures;
import dev.colonnade.internal.util.IntList;
import java.util.Arrays;

/** Applies command buffers, and the commands that hooks add on the way. */
public final class CommandRunner {
  // A cascade may run this many commands, plus an allowance for each living entity and for each
  // command that began it.
  private static final int CASCADE_LIMIT = 1_000_000;
  private static final int CASCADE_LIMIT_EACH = 16;

  private final EntityTable entities;
  private final Mutations mutations;
  private final Resources resources;
  private final CommandBuffer hookCommands;
  private final Failures failures;

  // The ranges of hookCommands that wait while a later one runs, as pairs of next and end.
  private final IntList suspended = new IntList();

  public CommandRunner(
      EntityTable entities, Mutations mutations, Resources resources, Hooks hooks) {
    this.entities = entities;
    this.mutations = mutations;
    this.resources = resources;
    this.hookCommands = hooks.commands;
    this.failures = hooks.failures;
  }

  /** Applies and empties a buffer. What goes wrong is kept for {@link #finish}. */
  public void apply(CommandBuffer buffer) {
    for (int i = 0; i < buffer.size; i++) {
      execute(buffer, i);
      settle();
    }
    buffer.reset();
  }

  /**
   * Applies the commands that hooks have given, and those of the hooks that they fire, until none
   * is left.
   */
  public void settle() {
    if (hookCommands.size != 0) {
      runCascade();
    }
  }

  /** Ends an operation: settles, then throws the first thing that went wrong in it. */
  public void finish() {
    settle();
    failures.throwIfAny();
  }

  /** Drops what hooks have commanded. */
  public void discardHookCommands() {
    hookCommands.discard();
  }

  public void trim() {
    hookCommands.trim();
    suspended.release();
  }

  // Depth first: the commands that one command's hooks add run before the next of its siblings.
  private void runCascade() {
    long limit =
        CASCADE_LIMIT + (long) CASCADE_LIMIT_EACH * (entities.aliveCount() + hookCommands.size);
    int next = 0;
    int end = hookCommands.size;
    boolean endless = false;
    while (next < end || !suspended.isEmpty()) {
      if (next == end) {
        end = suspended.pop();
        next = suspended.pop();
      } else if (endless) {
        hookCommands.undo(next, end);
        next = end;
      } else {
        int before = hookCommands.size;
        execute(hookCommands, next++);
        if (hookCommands.size > before) {
          if (next < end) {
            suspended.add(next);
            suspended.add(end);
          }
          next = before;
          end = hookCommands.size;
          endless = end > limit;
        }
      }
    }
    if (endless) {
      failures.add(endlessCascade());
    }
    hookCommands.reset();
  }

  private IllegalStateException endlessCascade() {
    int end = hookCommands.size - 1;
    Object last =
        switch (hookCommands.kinds[end]) {
          case CommandBuffer.SPAWN, CommandBuffer.SET, CommandBuffer.REMOVE ->
              hookCommands.subjects[end];
          default -> null;
        };
    String subject =
        last instanceof ComponentList types
            ? Arrays.toString(types.components)
            : last instanceof ComponentInfo component ? "[" + component + "]" : "an entity";
    return new IllegalStateException(
        String.format(
            "An endless cascade of hooks was stopped after %s commands; the last was about "
                + "%s. Make the hooks stop commanding once their work is done.",
            hookCommands.size, subject));
  }

  @SuppressWarnings("NullAway") // Each kind has the subject that it uses.
  private void execute(CommandBuffer buffer, int i) {
    long id = buffer.ids[i];
    long number = buffer.numbers[i];
    Object subject = buffer.subjects[i];
    try {
      switch (buffer.kinds[i]) {
        case CommandBuffer.SPAWN ->
            mutations.spawn(id, (ComponentList) subject, buffer.values, (int) number);
        case CommandBuffer.LATE_SPAWN ->
            mutations.spawn(
                entities.reserve(), (ComponentList) subject, buffer.values, (int) number);
        case CommandBuffer.DESPAWN -> {
          if (!mutations.despawn(id)) {
            // Its spawn may be further on in a queue, and the entity must not be born marked.
            entities.unmarkDespawn(id);
          }
        }
        case CommandBuffer.LATE_DESPAWN -> mutations.despawn(id);
        case CommandBuffer.SET ->
            mutations.set(id, (ComponentList) subject, buffer.values, (int) number);
        case CommandBuffer.REMOVE -> mutations.remove(id, (ComponentInfo) subject);
        case CommandBuffer.SET_PARENT -> mutations.setParent(id, number);
        default ->
            resources.cellFor(buffer.values[(int) number]).value = buffer.values[(int) number];
      }
    } catch (Throwable failure) {
      failures.add(failure);
    }
  }
}
