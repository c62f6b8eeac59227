package dev.colonnade.internal.schedule;

import dev.colonnade.Time;
import dev.colonnade.internal.component.ComponentInfo;
import dev.colonnade.internal.event.EventQueue;
import dev.colonnade.internal.event.QueueReader;
import dev.colonnade.internal.mutation.UserMethod;
import dev.colonnade.internal.query.ListedLoop;
import dev.colonnade.internal.query.RowQuery;
import dev.colonnade.internal.storage.Matcher;
import dev.colonnade.internal.storage.SystemAccess;
import dev.colonnade.internal.storage.SystemLoop;
import dev.colonnade.internal.storage.aggregate.ObjectFilter;
import dev.colonnade.spi.Run;
import dev.colonnade.spi.SystemBody;
import dev.colonnade.spi.SystemClass;
import dev.colonnade.spi.SystemKind;
import java.util.Arrays;
import java.util.stream.Stream;

/**
 * One system of a world: its loops, its switch and what it has seen. Several schedules may share
 * it.
 */
final class BoundSystem implements UserMethod {
  private static final EventQueue[] NO_QUEUES = {};

  final Class<?> owner;
  final SystemWiring wiring;
  final SystemMeter meter;

  private final String name;
  private final String qualifiedName;
  private final Services services;
  private final SystemBody body;
  private final SystemLoop loop;
  private final ObjectFilter objectFilter;
  private final ComponentInfo[] watchedWrites;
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

  /** Every system and hook of the world must be wired by now, so that what is watched is known. */
  BoundSystem(
      SystemClass owner,
      SystemClass.SystemMethod method,
      SystemBody body,
      SystemWiring wiring,
      Services services) {
    this.owner = owner.type();
    this.name = nameOf(owner, method.method());
    this.qualifiedName = owner.name() + "." + method.method();
    this.body = body;
    this.wiring = wiring;
    this.services = services;
    meter = new SystemMeter(name);
    objectFilter = new ObjectFilter(wiring.filter(), wiring.required());
    watchedWrites =
        Stream.concat(wiring.written().stream(), wiring.reachedForWriting.stream())
            .filter(ComponentInfo::isWatched)
            .distinct()
            .toArray(ComponentInfo[]::new);
    readers = wiring.readers.toArray(QueueReader[]::new);
    queries = wiring.queries.toArray(RowQuery[]::new);
    writers = wiring.writers.toArray(EventQueue[]::new);
    allQueues = services.events().all().toArray(NO_QUEUES);
    eventsAtMark = new long[allQueues.length];
    loop = loopFor(method.kind());
    growContexts(1);
  }

  static String nameOf(SystemClass owner, String method) {
    return owner.name().substring(owner.name().lastIndexOf('.') + 1) + "." + method;
  }

  @Override
  public String name() {
    return name;
  }

  @Override
  public boolean maySend() {
    return wiring.mainThread;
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

  /** Whether nothing after it may start until it has finished and its changes are applied. */
  boolean isBarrier() {
    return wiring.usesCommands || wiring.usesWorld;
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

  SystemLoop loop() {
    return loop;
  }

  SliceContext context(int slice) {
    return contexts[slice];
  }

  /**
   * Notes what the system has seen and sent, before its turn in a step. On the main thread it may
   * send any event. If it takes the world its events stand, since they mingle with those of the
   * hooks of changes that stand.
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
    if (body.shouldRun(contexts[0])) {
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
    contexts[0].filtering = !objectFilter.acceptsAll();
    for (ComponentInfo component : watchedWrites) {
      component.stamp = stamp;
    }
    for (QueueReader reader : readers) {
      reader.open();
    }
    for (RowQuery query : queries) {
      query.prepare();
      if (wiring.usesWorld) {
        query.fixChanges();
      }
    }
    if (wiring.usesCommands) {
      services.commands().setOpen(true);
    }
  }

  /** Readies the open run to be done in several slices. */
  void split(int slices) {
    growContexts(slices);
    contextsUsed = slices;
    for (int i = 1; i < slices; i++) {
      contexts[i].time = contexts[0].time;
      contexts[i].filtering = contexts[0].filtering;
    }
  }

  /** Ends a run, whether or not it failed. */
  void close(long stamp) {
    for (int i = 0; i < contextsUsed; i++) {
      contexts[i].flushEvents();
    }
    for (QueueReader reader : readers) {
      reader.close();
    }
    if (wiring.usesCommands) {
      services.commands().setOpen(false);
    }
    wiring.watcher.lastRun = stamp;
  }

  /** Applies or discards the late commands of this step, in iteration order. */
  void endStep(boolean apply) {
    for (int i = 0; i < contextsUsed; i++) {
      contexts[i].endStep(apply);
    }
    contextsUsed = 1;
  }

  void trim() {
    Arrays.stream(contexts).forEach(SliceContext::trim);
  }

  private void growContexts(int count) {
    int old = contexts.length;
    if (count > old) {
      contexts = Arrays.copyOf(contexts, count);
      for (int i = old; i < count; i++) {
        contexts[i] =
            new SliceContext(services, services.commands(), objectFilter, wiring.writers, i == 0);
      }
    }
  }

  private SystemLoop loopFor(SystemKind kind) {
    if (kind == SystemKind.ONCE) {
      return new OnceLoop(body);
    }
    Matcher matcher = services.context().storage().matcher(wiring.filter());
    if (kind == SystemKind.FOR_EACH_CHUNK) {
      boolean aliased =
          wiring.written().stream().anyMatch(wiring.reached::contains)
              || wiring.parameters().stream().anyMatch(wiring.reachedForWriting::contains);
      return matcher.columnLoop(
          body, new SystemAccess(wiring.parameters(), wiring.written(), aliased));
    }
    boolean marksChanges = watchedWrites.length != 0;
    SystemBody loops = RowByRowBody.ifChecked(body);
    return wiring.isListed()
        ? new ListedLoop(wiring, matcher, loops, wiring.watcher, marksChanges)
        : matcher.rowLoop(loops, marksChanges);
  }

  private record OnceLoop(SystemBody body) implements SystemLoop {
    @Override
    public int prepare() {
      return 1;
    }

    @Override
    public int cutAtOrBefore(int unit) {
      return 0;
    }

    @Override
    public int run(Run run, int from, int to) {
      body.runOnce(run);
      return 0;
    }
  }
}
