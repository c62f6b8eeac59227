package dev.colonnade.internal.storage.chunk;

import dev.colonnade.internal.change.StructureVersion;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;

/**
 * The archetypes that have entities or had some lately, and the bound on their spare memory.
 *
 * <p>An archetype that empties keeps its arrays, since entities usually come back. But as the world
 * keeps allocating chunks or filling new archetypes, it is swept: empty archetypes give up their
 * arrays and fall asleep, and cost loops nothing until a row arrives. Each sweep is paid for by the
 * growth since the last one, so a game that has settled within the bound is never swept.
 */
final class AwakeArchetypes {
  private static final int LEAST_BYTES_PER_SWEEP = 1 << 20;
  private static final int LEAST_NEWCOMERS_PER_SWEEP = 64;

  // What is no waste however small the world: waves that pass through a few hundred archetypes
  // leave this much behind, and will need it again.
  private static final int ROUTINE_SPARE_BYTES = 15 << 20;
  private static final int ROUTINE_EMPTY_ARCHETYPES = 1024;

  private final StructureVersion structure;

  // In order of waking. The list only grows, so a matcher tests just the archetypes that are new to
  // it. A sweep makes another list, which tells matchers to start again.
  private List<Archetype> list = new ArrayList<>();

  // The most that rows were seen to need since the last trim.
  private long peakBytes;

  // What may still happen before the next sweep.
  private long bytesLeft = LEAST_BYTES_PER_SWEEP;
  private int newcomersLeft = LEAST_NEWCOMERS_PER_SWEEP;
  private boolean due;

  AwakeArchetypes(StructureVersion structure) {
    this.structure = structure;
  }

  List<Archetype> list() {
    return list;
  }

  void wake(Archetype archetype) {
    if (!archetype.isAwake) {
      list.add(archetype);
      archetype.isAwake = true;
      // One that has only slept is part of a game's routine, and must not bring on the next sweep.
      if (!archetype.hasSlept) {
        due |= --newcomersLeft < 0;
      }
    }
  }

  void noteAllocated(long bytes) {
    due |= (bytesLeft -= bytes) < 0;
  }

  /** Ends a change. A sweep is due only after one that allocated, and so has made views stale. */
  void sweepIfDue() {
    if (due) {
      try {
        sweep();
      } catch (OutOfMemoryError e) {
        // The change itself is complete, so it must not fail. The next sweep goes on from here.
      } finally {
        startCounting();
      }
    }
  }

  /** Puts every empty archetype to sleep, and forgets the peak. */
  void trim() {
    sendEmptyToSleep();
    peakBytes = 0;
    startCounting();
  }

  private void sweep() {
    long inUse = 0;
    long held = 0;
    int empty = 0;
    for (Archetype archetype : list) {
      empty += archetype.size() == 0 ? 1 : 0;
      inUse += archetype.chunks.stream().mapToLong(ColumnChunk::bytesInUse).sum();
      held += archetype.allChunks().mapToLong(ColumnChunk::bytes).sum();
    }
    peakBytes = Math.max(peakBytes, inUse);
    // Capacities double and populations shift, so a few times the peak is no sign of waste.
    boolean wasteful = held > 3 * peakBytes + ROUTINE_SPARE_BYTES;
    boolean mostlyEmpty = empty > Math.max(list.size() - empty, ROUTINE_EMPTY_ARCHETYPES);
    if (wasteful || mostlyEmpty || newcomersLeft < 0) {
      sendEmptyToSleep();
    }
    if (wasteful) {
      list.forEach(Archetype::shrink);
    }
  }

  private void sendEmptyToSleep() {
    List<Archetype> before = list;
    list =
        before.stream()
            .filter(archetype -> archetype.size() != 0)
            .collect(Collectors.toCollection(ArrayList::new));
    structure.changed();
    for (int i = 0; i < before.size(); i++) {
      if (before.get(i).size() == 0) {
        before.get(i).sleep();
      }
    }
    newcomersLeft = Math.max(list.size(), LEAST_NEWCOMERS_PER_SWEEP);
  }

  private void startCounting() {
    bytesLeft = Math.max(peakBytes, LEAST_BYTES_PER_SWEEP);
    due = false;
  }
}
