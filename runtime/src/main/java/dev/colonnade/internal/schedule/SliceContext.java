package dev.colonnade.internal.schedule;

import dev.colonnade.Commands;
import dev.colonnade.Entity;
import dev.colonnade.EventWriter;
import dev.colonnade.LateCommands;
import dev.colonnade.Time;
import dev.colonnade.World;
import dev.colonnade.internal.event.EventQueue;
import dev.colonnade.internal.hierarchy.Hierarchy;
import dev.colonnade.internal.mutation.CommandBuffer;
import dev.colonnade.internal.mutation.LateCommandBuffer;
import dev.colonnade.internal.query.QueryContext;
import dev.colonnade.internal.storage.aggregate.ObjectFilter;
import dev.colonnade.internal.util.Arguments;
import dev.colonnade.spi.Cursor;
import dev.colonnade.spi.EntityIndex;
import dev.colonnade.spi.GameObject;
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

  /** Whether objects must be tested; it is false while the filter would pass them all. */
  boolean filtering = true;

  private final Services services;
  private final QueryContext context;
  private final CommandBuffer commands;
  private final ObjectFilter filter;
  private final List<EventQueue> queues;
  private final List<EventWriter<Object>> writers = new ArrayList<>();
  private final List<List<Object>> heldEvents = new ArrayList<>();
  private @Nullable LateCommandBuffer late;

  @SuppressWarnings("UnusedVariable") // Storing a cursor is what makes it escape.
  private @Nullable Cursor pinned;

  SliceContext(
      Services services,
      CommandBuffer commands,
      ObjectFilter filter,
      List<EventQueue> queues,
      boolean first) {
    this.services = services;
    this.context = services.context();
    this.commands = commands;
    this.filter = filter;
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
      late = new LateCommandBuffer(new CommandBuffer(context.components(), context.entities()));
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
    return services.world().get();
  }

  @Override
  public EntityIndex entities() {
    return context.entities();
  }

  @Override
  public Entity entityAt(int location) {
    return context.entities().entityAt(context.storage().indexAt(location));
  }

  @Override
  public int parentAt(int location) {
    return context.parentAt(location);
  }

  @Override
  public @Nullable GameObject parentOf(GameObject object) {
    int parent = context.hierarchy().parentOf((int) object.id());
    return parent == Hierarchy.NONE
        ? null
        : context.storage().objectAt(context.entities().locationAt(parent));
  }

  @Override
  public boolean accepts(GameObject object) {
    return !filtering || filter.accepts(object);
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

  /** Applies or discards the late commands. */
  void endStep(boolean apply) {
    pinned = null;
    if (late == null || late.buffer().isEmpty()) {
      return;
    }
    if (apply) {
      services.runner().apply(late.buffer());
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
