package dev.colonnade.internal.mutation;

import dev.colonnade.Cause;
import dev.colonnade.internal.component.ComponentInfo;
import dev.colonnade.internal.component.ComponentList;
import dev.colonnade.internal.entity.EntityTable;
import dev.colonnade.internal.resource.Resources;
import dev.colonnade.internal.util.Failures;
import dev.colonnade.internal.util.IntList;
import dev.colonnade.internal.util.Limits;
import java.util.Arrays;
import java.util.function.LongPredicate;
import java.util.function.Supplier;

/**
 * Applies command buffers, with the clean-up of links and the commands that hooks add on the way.
 */
public final class CommandRunner {

  private final EntityTable entities;
  private final Mutations mutations;
  private final Copies copies;
  private final Resources resources;
  private final LinkCleanup links;
  private final CommandBuffer hookCommands;
  private final Failures failures;

  // The commands of a cascade that have yet to run, the next one last, and how deep each lies.
  private final CommandBuffer waiting;
  private final IntList depths = new IntList();

  public CommandRunner(
      EntityTable entities,
      Mutations mutations,
      Copies copies,
      Resources resources,
      LinkCleanup links,
      Hooks hooks) {
    this.links = links;
    this.entities = entities;
    this.mutations = mutations;
    this.copies = copies;
    this.resources = resources;
    this.hookCommands = hooks.commands;
    this.failures = hooks.failures;
    this.waiting = hookCommands.newSibling();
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
   * Cleans up links. Then applies the commands that hooks have given, and those of the hooks that
   * they fire, until none is left.
   */
  public void settle() {
    links.run();
    if (hookCommands.size != 0) {
      runCascade();
    }
  }

  /** Ends an operation: settles, then throws the first thing that went wrong in it. */
  public void finish() {
    settle();
    failures.throwIfAny();
  }

  /** Runs an operation, and then does {@link #finish} even if it fails. */
  public <T> T complete(Supplier<T> operation) {
    T result;
    try {
      result = operation.get();
    } catch (Throwable failure) {
      throw abort(failure);
    }
    finish();
    return result;
  }

  public void complete(Runnable operation) {
    try {
      operation.run();
    } catch (Throwable failure) {
      throw abort(failure);
    }
    finish();
  }

  /**
   * As {@link #complete(Runnable)}, but a link that would despawn one of the {@code spared}
   * entities removes its component instead.
   */
  public void completeSparing(LongPredicate spared, Runnable operation) {
    links.spared = spared;
    try {
      complete(operation);
    } finally {
      links.spared = null;
    }
  }

  /**
   * Ends an operation that has failed. Hooks that it had fired still have their commands applied.
   */
  public RuntimeException abort(Throwable failure) {
    failures.add(failure);
    finish();
    return Failures.rethrow(failure);
  }

  /** Drops what hooks have commanded. */
  public void discardHookCommands() {
    hookCommands.discard();
  }

  public void trim() {
    hookCommands.trim();
    waiting.trim();
    depths.release();
    links.trim();
  }

  // Depth first: the commands that one command's hooks add run before the next of its siblings.
  private void runCascade() {
    int aliveBefore = entities.aliveCount();
    long scale = (long) aliveBefore + hookCommands.size;
    long given = 0;
    try {
      for (int depth = 0; hookCommands.size != 0 || waiting.size != 0; ) {
        if (hookCommands.size != 0) {
          given += hookCommands.size;
          long spawned = Math.max(0, entities.aliveCount() - aliveBefore);
          long held = spawned + waiting.size + hookCommands.size;
          if (given > Limits.CASCADE_COMMANDS + Limits.CASCADE_COMMANDS_EACH * scale
              || (depth >= Limits.CASCADE_DEPTH && held > Limits.CASCADE_COMMANDS + scale)) {
            throw endlessCascade(given);
          }
          takeHookCommands(depth + 1);
        }
        depth = depths.pop();
        execute(waiting, waiting.size - 1);
        waiting.dropLast();
        links.run();
      }
    } catch (Throwable failure) {
      hookCommands.discard();
      waiting.discard();
      depths.clear();
      failures.add(failure);
      try {
        trim();
      } catch (OutOfMemoryError stillFull) {
        // Thrown from here, it would leave the first failure for a later call.
        failures.add(stillFull);
      }
    }
  }

  private void takeHookCommands(int depth) {
    depths.resize(waiting.size + hookCommands.size);
    Arrays.fill(depths.array(), waiting.size, depths.size(), depth);
    hookCommands.moveReversedTo(waiting);
  }

  private IllegalStateException endlessCascade(long given) {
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
            given, subject));
  }

  @SuppressWarnings("NullAway") // Each kind has the subject that it uses.
  private void execute(CommandBuffer buffer, int i) {
    long id = buffer.ids[i];
    long number = buffer.numbers[i];
    Object subject = buffer.subjects[i];
    try {
      switch (buffer.kinds[i]) {
        case CommandBuffer.SPAWN ->
            mutations.spawnReserved(id, (ComponentList) subject, buffer.values, (int) number);
        case CommandBuffer.LATE_SPAWN ->
            mutations.spawn((ComponentList) subject, buffer.values, (int) number);
        case CommandBuffer.SPAWN_TREE ->
            mutations.spawnTree((ReservedTree) buffer.values[(int) number]);
        case CommandBuffer.COPY -> copies.copyToReserved(number, id);
        case CommandBuffer.LATE_COPY -> {
          if (copies.isAlive(number)) {
            copies.copyFrom(copies, number);
          }
        }
        case CommandBuffer.DESPAWN -> {
          if (!mutations.despawn(id, Cause.DESPAWNED)) {
            // Its spawn may be further on in a queue, and the entity must not be born marked.
            entities.unmarkDespawn(id);
          }
        }
        case CommandBuffer.LATE_DESPAWN -> mutations.despawn(id, Cause.DESPAWNED);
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
