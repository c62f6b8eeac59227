package dev.colonnade.internal.state.save.model;

import dev.colonnade.internal.util.IntList;
import java.util.BitSet;

/**
 * The entities that have a component, as ascending positions in {@link SavedIds#alive()}. They are
 * held as runs of neighbours, since a world lists the entities of an archetype together.
 */
public final class Owners {
  /** Takes an owner's row in the component's columns, and its position. */
  public interface Visitor {
    void visit(int row, int position);
  }

  // The first position of each run, and then the position after its last.
  private final IntList bounds = new IntList();
  private int size;

  /** Adds a position above all the others. Nothing is added once the component is complete. */
  public void add(int position) {
    if (size > 0 && bounds.get(bounds.size() - 1) == position) {
      bounds.pop();
    } else {
      bounds.add(position);
    }
    bounds.add(position + 1);
    size++;
  }

  public int size() {
    return size;
  }

  /** Twice the number of runs. */
  public int boundCount() {
    return bounds.size();
  }

  /** The position at which a run starts, for an even index, or has ended, for an odd one. */
  public int bound(int index) {
    return bounds.get(index);
  }

  public void forEach(Visitor visitor) {
    int row = 0;
    for (int index = 0; index < bounds.size(); index += 2) {
      int end = bounds.get(index + 1);
      for (int position = bounds.get(index); position < end; position++) {
        visitor.visit(row++, position);
      }
    }
  }

  /** The owners of some of the rows. */
  public Owners ofRows(BitSet rows) {
    if (rows.cardinality() == size) {
      return this;
    }
    Owners chosen = new Owners();
    forEach(
        (row, position) -> {
          if (rows.get(row)) {
            chosen.add(position);
          }
        });
    return chosen;
  }

  public int[] toArray() {
    int[] positions = new int[size];
    forEach((row, position) -> positions[row] = position);
    return positions;
  }
}
