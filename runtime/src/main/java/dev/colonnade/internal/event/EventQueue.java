package dev.colonnade.internal.event;

import static dev.colonnade.internal.util.Backports.toReadOnlyList;

import dev.colonnade.EventWriter;
import dev.colonnade.internal.util.Arguments;
import dev.colonnade.spi.DataType;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * The events of one type that some reader has yet to see. Events are numbered from the first ever
 * sent, and each reader remembers the number that it has reached.
 *
 * <p>While a step runs, an array that holds events is only appended to or replaced, so a reader's
 * window stays as it was opened.
 */
public final class EventQueue implements EventWriter<Object> {
  /** How many events wait for an idle reader. */
  static final int BACKLOG = 65_536;

  private static final Object[] NO_EVENTS = {};

  private final DataType<?> type;
  private final List<QueueReader> readers = new ArrayList<>();

  // events[head, tail) are waiting, and the rest are null. events[tail - 1] has the number end - 1.
  private Object[] events = NO_EVENTS;
  private int head;
  private int tail;
  private long end;

  private long endAtStepStart;
  private long endAtLastStep;
  private long dropped;

  EventQueue(DataType<?> type) {
    this.type = type;
  }

  public DataType<?> type() {
    return type;
  }

  public QueueReader newReader() {
    QueueReader reader = new QueueReader(this);
    readers.add(reader);
    return reader;
  }

  @Override
  public void send(Object event) {
    Arguments.present(event, "event");
    if (tail == events.length) {
      events = Arrays.copyOfRange(events, head, tail + Math.max(16, tail - head));
      tail -= head;
      head = 0;
    }
    events[tail++] = event;
    end++;
  }

  /** The waiting events, and how many of the newest each reader has yet to see. */
  public Image capture() {
    return new Image(
        List.of(Arrays.copyOfRange(events, head, tail)),
        readers.stream().map(this::unreadBy).collect(toReadOnlyList()),
        end != endAtLastStep,
        dropped);
  }

  public void restore(Image image) {
    clear();
    image.events().forEach(this::send);
    for (int i = 0; i < readers.size(); i++) {
      readers.get(i).reached = end - image.unread().get(i);
    }
    endAtLastStep = image.sentSinceStep() ? end - 1 : end;
    dropped = image.dropped();
  }

  /** The number that the next event will have. */
  public long end() {
    return end;
  }

  /** Takes back the events that this step has sent from a number on. */
  public void retract(long from) {
    int count = (int) Math.max(0, Math.min(end - from, tail - head));
    Arrays.fill(events, tail - count, tail, null);
    tail -= count;
    end -= count;
  }

  long dropped() {
    return dropped;
  }

  void openWindow(QueueReader reader) {
    reader.show(events, tail - unreadBy(reader), tail, end);
  }

  void beginStep() {
    endAtStepStart = end;
  }

  /**
   * Lets go of the events that every enabled reader has seen. A reader that did not run in a step
   * which used this type is idle, and keeps only the newest {@link #BACKLOG} events. It always
   * keeps the events of this step, since it may run in the next.
   */
  void endStep(boolean usedByStep) {
    boolean used = usedByStep || end != endAtLastStep;
    long start = end - (tail - head);
    long oldestUnread = end;
    long oldestKept = end;
    for (int i = 0; i < readers.size(); i++) {
      QueueReader reader = readers.get(i);
      if (reader.enabled) {
        reader.reached = Math.max(reader.reached, start);
        oldestUnread = Math.min(oldestUnread, reader.reached);
        if (used && !reader.ranInStep) {
          reader.reached = Math.max(reader.reached, Math.min(end - BACKLOG, endAtStepStart));
        }
        oldestKept = Math.min(oldestKept, reader.reached);
      }
      reader.ranInStep = false;
    }
    dropped += oldestKept - oldestUnread;
    int newHead = head + (int) (oldestKept - start);
    Arrays.fill(events, head, newHead, null);
    head = newHead;
    if (head > tail - head) {
      System.arraycopy(events, head, events, 0, tail - head);
      Arrays.fill(events, head, tail, null);
      tail -= head;
      head = 0;
    }
    endAtLastStep = end;
  }

  public void clear() {
    head = tail;
    trim();
  }

  public void trim() {
    events = Arrays.copyOfRange(events, head, tail);
    tail -= head;
    head = 0;
  }

  private int unreadBy(QueueReader reader) {
    return (int) Math.min(end - reader.reached, tail - head);
  }

  /**
   * All that decides a queue's future.
   *
   * @param events those that are waiting, oldest first
   * @param unread for each reader, how many of the newest it has not seen
   * @param sentSinceStep whether any was sent after the last step
   * @param dropped how many have been dropped
   */
  public record Image(
      List<Object> events, List<Integer> unread, boolean sentSinceStep, long dropped) {}
}
