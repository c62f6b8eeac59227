package dev.colonnade.internal.storage.chunk;

import dev.colonnade.internal.component.ComponentInfo;
import dev.colonnade.internal.component.ComponentList;
import dev.colonnade.internal.storage.RoomCheck;
import dev.colonnade.internal.util.Limits;
import java.util.HashMap;
import java.util.Map;

/** Counts the chunks that arriving rows need. It gives no credit for the rows that leave. */
final class ChunkDemand implements RoomCheck {
  private final ChunkTable chunks;
  private final Archetypes archetypes;
  private final boolean startsEmpty;
  private final Map<Archetype, long[]> arrivals = new HashMap<>();
  private long needed;

  ChunkDemand(ChunkTable chunks, Archetypes archetypes, boolean startsEmpty) {
    this.chunks = chunks;
    this.archetypes = archetypes;
    this.startsEmpty = startsEmpty;
  }

  @Override
  public void spawn(ComponentList types, int count) {
    arrive(archetypes.setting(archetypes.empty, types).target, count);
  }

  @Override
  public void set(int location, ComponentList types) {
    follow(archetypes.setting(chunks.at(location).archetype, types));
  }

  @Override
  public void remove(int location, ComponentInfo component) {
    follow(archetypes.removing(chunks.at(location).archetype, component));
  }

  private void follow(ArchetypeEdge edge) {
    if (edge.target != edge.source) {
      arrive(edge.target, 1);
    }
  }

  private void arrive(Archetype target, int count) {
    long[] rows = arrivals.computeIfAbsent(target, unused -> new long[1]);
    needed += newChunks(target, rows[0] + count) - newChunks(target, rows[0]);
    rows[0] += count;
    if (needed > Limits.CHUNKS) {
      throw ChunkTable.tooMany("Make the components that come in many combinations sparse.");
    }
    if (!startsEmpty) {
      chunks.checkRoom((int) needed);
    }
  }

  private long newChunks(Archetype target, long newRows) {
    long rows = startsEmpty ? newRows : target.size() + newRows;
    long total = (rows + ChunkTable.MAX_ROWS - 1) / ChunkTable.MAX_ROWS;
    return startsEmpty ? total : Math.max(0, total - target.chunks.size());
  }
}
