package dev.colonnade.internal.storage.chunk;

import java.util.Iterator;
import java.util.List;
import java.util.NoSuchElementException;
import java.util.PrimitiveIterator;
import org.jspecify.annotations.Nullable;

/**
 * The locations of some archetypes' rows, in the order that they have once their gaps are filled.
 */
final class RowWalk implements PrimitiveIterator.OfInt {
  private final Iterator<Archetype> archetypes;
  private @Nullable Archetype archetype;
  private int next;
  private int size;

  // The positions from here on have stood in for a gap, or are gaps.
  private int end;

  RowWalk(List<Archetype> archetypes) {
    this.archetypes = archetypes.iterator();
  }

  @Override
  public boolean hasNext() {
    while (next == size && archetypes.hasNext()) {
      archetype = archetypes.next();
      next = 0;
      size = archetype.size();
      end = size + archetype.gaps.count();
    }
    return next < size;
  }

  @Override
  public int nextInt() {
    if (!hasNext() || archetype == null) {
      throw new NoSuchElementException();
    }
    int position = next++;
    while (archetype.gaps.contains(position)) {
      position = --end;
    }
    return archetype.locationAt(position);
  }
}
