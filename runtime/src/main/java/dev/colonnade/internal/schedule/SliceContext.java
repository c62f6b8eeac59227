package dev.colonnade.internal.schedule;

import dev.colonnade.Commands;
import dev.colonnade.EventWriter;
import dev.colonnade.LateCommands;
import dev.colonnade.Time;
import dev.colonnade.World;
import dev.colonnade.internal.entity.EntityTable;
import dev.colonnade.internal.event.EventQueue;
import dev.colonnade.internal.mutation.CommandBuffer;
import dev.colonnade.internal.mutation.CommandRunner;
import dev.colonnade.internal.mutation.LateCommandBuffer;
import dev.colonnade.internal.storage.Storage;
import dev.colonnade.internal.util.Arguments;
import dev.colonnade.spi.Cursor;
import dev.colonnade.spi.EntityIndex;
import dev.colonnade.spi.Run;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What one slice of a system's run works with. The first slice sends events straight to their
 * queues; later ones hold theirs until {@link #flushEvents}, so events keep the order of iteration.
 */
final class SliceContext implements Run {
  private static final Time NO_TIME = Time.of(0);

  Time time = NO_TIME;

  private final World world;
  private final EntityTable entities;
  private final Storage storage;
  private final CommandBuffer commands;

  private final List<EventQueue> queues;
  private final List<EventWriter<Object>> writers = new ArrayList<>();
  private final List<List<Object>> heldEvents = new ArrayList<>();
  private @Nullable LateCommandBuffer late;

  @SuppressWarnings("UnusedVariable") // Storing a cursor is what makes it escape.
  private @Nullable Cursor pinned;

  SliceContext(
      World world,
      EntityTable entities,
      Storage storage,
      CommandBuffer commands,
      List<EventQueue> queues,
      boolean first) {
    this.world = world;
    this.entities = entities;
    this.storage = storage;
    this.commands = commands;
    this.queues = queues;
    for (EventQueue queue : queues) {
      writers.add(first ? queue : holdingWriter());
    }
  }

  @Override
  public Time time() {
    return time;
  }

  @Override
  public Commands commands() {
    return commands;
  }

  @Override
  public LateCommands lateCommands() {
    if (late == null) {
      late = new LateCommandBuffer(commands.newSibling());
    }
    late.buffer().setOpen(true);
    return late;
  }

  @Override
  @SuppressWarnings("unchecked") // Generated code asks for the type that it declared.
  public <E> EventWriter<E> writer(int number) {
    return (EventWriter<E>) writers.get(number);
  }

  @Override
  public World world() {
    return world;
  }

  @Override
  public EntityIndex entities() {
    return entities;
  }

  @Override
  public int indexAt(int location) {
    return storage.indexAt(location);
  }

  @Override
  public void pin(Cursor cursor) {
    pinned = cursor;
  }

  /** Sends the events that were held, and takes no more late commands. */
  void flushEvents() {
    for (int i = 0; i < heldEvents.size(); i++) {
      List<Object> held = heldEvents.get(i);
      for (int next = 0; next < held.size(); next++) {
        queues.get(i).send(held.get(next));
      }
      held.clear();
    }
    if (late != null) {
      late.buffer().setOpen(false);
    }
  }

  /** Applies the late commands or, with no runner, discards them and any events still held. */
  void endStep(@Nullable CommandRunner runner) {
    pinned = null;
    for (int i = 0; runner == null && i < heldEvents.size(); i++) {
      heldEvents.get(i).clear();
    }
    if (late == null || late.buffer().isEmpty()) {
      return;
    }
    if (runner != null) {
      runner.apply(late.buffer());
    } else {
      late.buffer().discard();
    }
  }

  void trim() {
    if (late != null) {
      late.buffer().trim();
    }
  }

  private EventWriter<Object> holdingWriter() {
    List<Object> held = new ArrayList<>();
    heldEvents.add(held);
    return event -> held.add(Arguments.present(event, "event"));
  }
}
