package dev.colonnade.internal.state;

import dev.colonnade.Snapshot;
import dev.colonnade.internal.component.ComponentInfo;
import dev.colonnade.internal.component.Filter;
import dev.colonnade.internal.event.EventQueue;
import dev.colonnade.internal.event.Events;
import dev.colonnade.internal.query.QueryContext;
import dev.colonnade.internal.resource.Codecs;
import dev.colonnade.internal.resource.ResourceCell;
import dev.colonnade.internal.resource.Resources;
import dev.colonnade.internal.schedule.Scheduler;
import dev.colonnade.internal.storage.Matcher;
import dev.colonnade.internal.util.Arguments;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Captures and restores one world. All that can fail, which is users' codecs, runs before anything
 * changes.
 */
public final class Snapshots {
  private final QueryContext context;
  private final Resources resources;
  private final Events events;
  private final Scheduler scheduler;
  private final Codecs codecs;

  // For each component seen so far, its holders; empty if it has nothing to encode.
  private final Map<ComponentInfo, Optional<Matcher>> holders = new HashMap<>();

  public Snapshots(
      QueryContext context,
      Resources resources,
      Events events,
      Scheduler scheduler,
      Codecs codecs) {
    this.context = context;
    this.resources = resources;
    this.events = events;
    this.scheduler = scheduler;
    this.codecs = codecs;
  }

  public Snapshot capture() {
    context.guard().checkBetweenSteps("take a snapshot");
    return capture(new WorldSnapshot(this, context.storage().newImage(), scheduler.capture()));
  }

  public Snapshot capture(Snapshot reuse) {
    context.guard().checkBetweenSteps("take a snapshot");
    WorldSnapshot snapshot = own(reuse);
    List<EncodedComponent> references = encodeReferences();
    List<ResourceCopy> cells = copyCells();
    snapshot.references = references;
    snapshot.cells = cells;
    snapshot.scheduler = scheduler.capture();
    snapshot.events = events.all().stream().map(EventQueue::capture).toList();
    snapshot.hierarchy.copyFrom(context.hierarchy());
    context.entities().capture(snapshot.entities);
    snapshot.storage.capture();
    return snapshot;
  }

  public void restore(Snapshot from) {
    context.guard().checkBetweenSteps("restore a snapshot");
    WorldSnapshot snapshot = own(from);
    List<Runnable> placements = new ArrayList<>();
    snapshot.references.forEach(component -> placements.add(component.prepareRestore()));
    snapshot.cells.forEach(cell -> placements.add(cell.prepareRestore()));

    // The clock goes first: storage sums up the stamps that it gets back against it.
    scheduler.restore(snapshot.scheduler);
    List<EventQueue> queues = events.all();
    for (int i = 0; i < queues.size(); i++) {
      queues.get(i).restore(snapshot.events.get(i));
    }
    context.hierarchy().copyFrom(snapshot.hierarchy);
    context.entities().restore(snapshot.entities);
    snapshot.storage.restore();
    // State that was first set after the snapshot was not there.
    for (ResourceCell cell : resources.all()) {
      if (ResourceCopy.isState(cell, codecs)) {
        cell.value = null;
      }
    }
    placements.forEach(Runnable::run);
  }

  private List<EncodedComponent> encodeReferences() {
    List<EncodedComponent> encoded = new ArrayList<>();
    for (ComponentInfo component : context.components().all()) {
      Optional<Matcher> matcher = holders.computeIfAbsent(component, this::holdersToEncode);
      if (matcher.isPresent()) {
        encoded.add(new EncodedComponent(context.storage(), component, matcher.get(), codecs));
      }
    }
    return encoded;
  }

  private Optional<Matcher> holdersToEncode(ComponentInfo component) {
    return EncodedRows.isNeededFor(component.type())
        ? Optional.of(context.storage().matcher(Filter.EVERYTHING.with(List.of(component))))
        : Optional.empty();
  }

  private List<ResourceCopy> copyCells() {
    return Stream.concat(resources.all().stream(), scheduler.systemRegistry().instances().stream())
        .filter(cell -> ResourceCopy.isState(cell, codecs))
        .map(cell -> ResourceCopy.of(cell, codecs))
        .toList();
  }

  private WorldSnapshot own(Snapshot snapshot) {
    if (Arguments.present(snapshot, "snapshot") instanceof WorldSnapshot own && own.owner == this) {
      return own;
    }
    throw new IllegalArgumentException(
        "This snapshot is of another world. Use save and load to carry state between worlds.");
  }
}
