package dev.colonnade.internal.state.save.model;

import dev.colonnade.Entity;
import java.util.Arrays;

/**
 * Who is attached to whom, as positions in {@link SavedIds#alive()}. The links of one parent are in
 * the order of its children.
 *
 * @param children the child of each link
 * @param parents the parent of each link
 */
@SuppressWarnings("ArrayRecordComponent")
public record SavedHierarchy(int[] children, int[] parents) {
  /** Refuses an entity with two parents, and a cycle, in linear time. */
  void check(long[] alive) {
    if (children.length == 0) {
      return;
    }
    int[] parentOf = new int[alive.length];
    Arrays.fill(parentOf, -1);
    for (int link = 0; link < children.length; link++) {
      if (parentOf[children[link]] >= 0) {
        throw Refusal.invalid(new Entity(alive[children[link]]) + " is listed as a child twice.");
      }
      parentOf[children[link]] = parents[link];
    }
    // Each walk stops where an earlier one passed, which is known to lead to a root.
    int[] walkOf = new int[alive.length];
    for (int walk = 1; walk <= children.length; walk++) {
      int at = children[walk - 1];
      while (at >= 0 && walkOf[at] == 0) {
        walkOf[at] = walk;
        at = parentOf[at];
      }
      if (at >= 0 && walkOf[at] == walk) {
        throw Refusal.invalid(new Entity(alive[at]) + " is its own ancestor.");
      }
    }
  }
}
