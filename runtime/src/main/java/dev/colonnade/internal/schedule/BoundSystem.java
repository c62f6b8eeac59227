package dev.colonnade.internal.schedule;

import dev.colonnade.Time;
import dev.colonnade.internal.change.WatchedComponent;
import dev.colonnade.internal.event.EventQueue;
import dev.colonnade.internal.event.QueueReader;
import dev.colonnade.internal.mutation.CommandBuffer;
import dev.colonnade.internal.mutation.CommandRunner;
import dev.colonnade.internal.query.RowQuery;
import dev.colonnade.internal.storage.SystemLoop;
import dev.colonnade.spi.SystemBody;
import dev.colonnade.spi.SystemClass;
import dev.colonnade.spi.SystemKind;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/**
 * One system of a world: its loops, its switch and what it has seen. Several schedules may share
 * it.
 */
final class BoundSystem {
  private static final EventQueue[] NO_QUEUES = {};

  final Class<?> owner;
  final SystemWiring wiring;
  final SystemLoop loop;
  final SystemMeter meter;
  final SystemKind kind;

  /** Whether its condition was false when it was last asked. Only explanations read this. */
  boolean conditionFailed;

  private final String name;
  private final String qualifiedName;
  private final CommandBuffer commands;
  private final SystemBody body;
  private final IntFunction<SliceContext> newContext;
  private final WatchedComponent[] watchedWrites;
  private final QueueReader[] readers;
  private final RowQuery[] queries;
  private final EventQueue[] writers;
  private final EventQueue[] allQueues;
  private final long[] eventsAtMark;
  private EventQueue[] markedQueues = NO_QUEUES;
  private long lastRunAtMark;
  private SliceContext[] contexts = {};
  private int contextsUsed = 1;
  private boolean enabled = true;

  BoundSystem(
      SystemClass owner,
      SystemClass.SystemMethod method,
      SystemBody body,
      SystemWiring wiring,
      SystemLoop loop,
      List<EventQueue> allQueues,
      CommandBuffer commands,
      IntFunction<SliceContext> newContext) {
    this.owner = owner.type();
    this.name = nameOf(owner, method.method());
    this.qualifiedName = owner.name() + "." + method.method();
    this.kind = method.kind();
    this.body = body;
    this.wiring = wiring;
    this.loop = loop;
    this.allQueues = allQueues.toArray(NO_QUEUES);
    this.commands = commands;
    this.newContext = newContext;
    meter = new SystemMeter(name);
    watchedWrites = wiring.watchedWrites();
    readers = wiring.readers.toArray(new QueueReader[0]);
    queries = wiring.queries.toArray(new RowQuery[0]);
    writers = wiring.writers.toArray(NO_QUEUES);
    eventsAtMark = new long[allQueues.size()];
    growContexts(1);
  }

  static String nameOf(SystemClass owner, String method) {
    return owner.name().substring(owner.name().lastIndexOf('.') + 1) + "." + method;
  }

  String name() {
    return name;
  }

  /**
   * Whether a name is this system's or its class's, with any number of the qualifiers before it.
   */
  boolean answersTo(String given) {
    String className = qualifiedName.substring(0, qualifiedName.lastIndexOf('.'));
    return ("." + className).endsWith("." + given)
        || (given.contains(".") && ("." + qualifiedName).endsWith("." + given));
  }

  String qualifiedName() {
    return qualifiedName;
  }

  boolean isEnabled() {
    return enabled;
  }

  void setEnabled(boolean enabled) {
    this.enabled = enabled;
    for (QueueReader reader : readers) {
      reader.setEnabled(enabled);
    }
  }

  SliceContext context(int slice) {
    return contexts[slice];
  }

  /**
   * Notes what the system has seen and sent so far, for {@link #rewind}. A system on the main
   * thread may send any type of event. The events of a system that takes the world are never taken
   * back, because they are mixed with those that hooks sent for changes which stay.
   */
  void mark(boolean onMainThread) {
    markedQueues = wiring.usesWorld ? NO_QUEUES : onMainThread ? allQueues : writers;
    lastRunAtMark = wiring.watcher.lastRun;
    for (QueueReader reader : readers) {
      reader.mark();
    }
    for (int i = 0; i < markedQueues.length; i++) {
      eventsAtMark[i] = markedQueues[i].end();
    }
  }

  /** Takes its turn back: what it saw waits for its next run, and what it sent is dropped. */
  void rewind() {
    wiring.watcher.lastRun = lastRunAtMark;
    for (QueueReader reader : readers) {
      reader.rewind();
    }
    for (int i = 0; i < markedQueues.length; i++) {
      markedQueues[i].retract(eventsAtMark[i]);
    }
  }

  /**
   * Asks the {@code @RunIf} condition. A system that it skips misses the events that were waiting.
   */
  boolean admits(Time time) {
    contexts[0].time = time;
    conditionFailed = !body.shouldRun(contexts[0]);
    if (!conditionFailed) {
      return true;
    }
    for (QueueReader reader : readers) {
      reader.skip();
    }
    return false;
  }

  /** Starts a run, which {@link #close} must end. */
  void open(Time time, long stamp) {
    contexts[0].time = time;

    for (WatchedComponent watched : watchedWrites) {
      watched.stamp = stamp;
    }
    for (QueueReader reader : readers) {
      reader.open();
    }
    wiring.refreshIndexes();
    for (RowQuery query : queries) {
      query.prepare();
      if (wiring.usesWorld) {
        query.fixChanges();
      }
    }
    if (wiring.usesCommands) {
      commands.setOpen(true);
    }
  }

  /** Readies the open run to be done in several slices. */
  void split(int slices) {
    growContexts(slices);
    contextsUsed = slices;
    for (int i = 1; i < slices; i++) {
      contexts[i].time = contexts[0].time;
    }
  }

  /** Ends a run, whether or not it failed. */
  void close(long stamp) {
    for (QueueReader reader : readers) {
      reader.close();
    }
    if (wiring.usesCommands) {
      commands.setOpen(false);
    }
    wiring.watcher.lastRun = stamp;
    // This comes last, since it alone can run out of memory.
    for (int i = 0; i < contextsUsed; i++) {
      contexts[i].flushEvents();
    }
  }

  /**
   * Applies the late commands of this step in iteration order or, with no runner, discards them.
   */
  void endStep(@Nullable CommandRunner runner) {
    for (int i = 0; i < contextsUsed; i++) {
      contexts[i].endStep(runner);
    }
    contextsUsed = 1;
  }

  void trim() {
    loop.trim();
    Arrays.stream(queries).forEach(RowQuery::trim);
    Arrays.stream(contexts).forEach(SliceContext::trim);
  }

  private void growContexts(int count) {
    int old = contexts.length;
    if (count > old) {
      SliceContext[] grown = Arrays.copyOf(contexts, count);
      for (int i = old; i < count; i++) {
        grown[i] = newContext.apply(i);
      }
      contexts = grown;
    }
  }
}
