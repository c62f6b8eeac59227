package dev.colonnade.internal.event;

import dev.colonnade.EventReader;
import java.util.Iterator;
import java.util.NoSuchElementException;

/** One system's place in an event queue, and its window while the system runs. */
public final class QueueReader implements EventReader<Object> {
  private static final Object[] NO_EVENTS = {};

  long reached;
  boolean enabled = true;
  boolean ranInStep;

  private final EventQueue queue;
  private Object[] events = NO_EVENTS;
  private int from;
  private int to;
  private long windowEnd;
  private long reachedAtMark;

  QueueReader(EventQueue queue) {
    this.queue = queue;
  }

  /** Fixes the window on all that is unread. */
  public void open() {
    queue.openWindow(this);
  }

  /** Notes the place that {@link #rewind} returns to. */
  public void mark() {
    reachedAtMark = reached;
  }

  public void rewind() {
    reached = reachedAtMark;
    ranInStep = false;
  }

  /** Empties the window, whose events now count as read. */
  public void close() {
    reached = windowEnd;
    ranInStep = true;
    show(NO_EVENTS, 0, 0, reached);
  }

  /** Passes over all that is unread. */
  public void skip() {
    reached = queue.end();
  }

  /** A disabled reader holds no events back, and starts afresh when it is enabled. */
  public void setEnabled(boolean enabled) {
    if (enabled != this.enabled) {
      this.enabled = enabled;
      skip();
    }
  }

  void show(Object[] events, int from, int to, long windowEnd) {
    this.events = events;
    this.from = from;
    this.to = to;
    this.windowEnd = windowEnd;
  }

  @Override
  public int size() {
    return to - from;
  }

  @Override
  public Iterator<Object> iterator() {
    return new Iterator<>() {
      private int next = from;

      @Override
      public boolean hasNext() {
        return next < to;
      }

      @Override
      public Object next() {
        if (!hasNext()) {
          throw new NoSuchElementException();
        }
        return events[next++];
      }
    };
  }
}
