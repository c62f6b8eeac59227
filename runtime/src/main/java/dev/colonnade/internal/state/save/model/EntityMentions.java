package dev.colonnade.internal.state.save.model;

import java.util.Arrays;
import java.util.List;
import java.util.function.IntBinaryOperator;

/** Turns lists of entity positions inside out: for each entity, what mentions it, in order. */
public final class EntityMentions {
  // The values of a position are those from starts[position] up to starts[position + 1].
  private final int[] starts;
  private final int[] values;

  /** {@code value} gives what to note for a mention, from its list's number and its place there. */
  public EntityMentions(int entities, List<int[]> lists, IntBinaryOperator value) {
    starts = new int[entities + 1];
    for (int[] positions : lists) {
      for (int position : positions) {
        starts[position + 1]++;
      }
    }
    for (int position = 0; position < entities; position++) {
      starts[position + 1] += starts[position];
    }
    values = new int[starts[entities]];
    int[] next = starts.clone();
    for (int list = 0; list < lists.size(); list++) {
      int[] positions = lists.get(list);
      for (int item = 0; item < positions.length; item++) {
        values[next[positions[item]]++] = value.applyAsInt(list, item);
      }
    }
  }

  public int[] get(int position) {
    return Arrays.copyOfRange(values, starts[position], starts[position + 1]);
  }
}
