package dev.colonnade.internal.mutation;

/**
 * Entities to spawn together, whose components can be made only once all their ids are known. Each
 * has a place, which comes after that of its parent. The root's is 0.
 */
public interface EntityTree {
  /** For each entity, the place of its parent. The root's entry means nothing. */
  int[] parents();

  /** New components for the entity at a place, given the id of the entity at each. */
  Object[] components(int place, long[] ids);
}
