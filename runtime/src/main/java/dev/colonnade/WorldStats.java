package dev.colonnade;

import java.util.List;

/** Figures about a world at one moment. */
public interface WorldStats {
  /** The number of living entities. */
  int entities();

  /** The number of distinct component sets that entities have now; 0 on the aggregation layout. */
  int archetypes();

  /** The number of chunks that hold entities; 0 on the aggregation layout. */
  int chunks();

  /** An estimate of the heap that storage takes, spare room included and referenced objects not. */
  long bytes();

  /** The number of events that were dropped while they waited for an idle reader. */
  long droppedEvents();

  /** Totals per system since {@link Systems#measure} was switched on; empty while it is off. */
  List<SystemStats> systems();
}
