package dev.colonnade.internal.state.save.model;

/**
 * The rows of one archetype that entities had left, and that the next to arrive would have taken.
 * They decide only the future order of iteration, so a world that they do not fit ignores them.
 *
 * @param entity the position of any entity of the archetype
 * @param rows their positions in the archetype, in ascending order
 */
@SuppressWarnings("ArrayRecordComponent")
public record SavedGaps(int entity, int[] rows) {
  public SavedGaps {
    for (int i = 1; i < rows.length; i++) {
      if (rows[i] <= rows[i - 1]) {
        throw Refusal.invalid(
            "The gap " + rows[i] + " follows " + rows[i - 1] + ", but gaps must ascend.");
      }
    }
  }
}
