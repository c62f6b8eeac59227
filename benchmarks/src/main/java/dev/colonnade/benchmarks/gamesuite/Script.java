package dev.colonnade.benchmarks.gamesuite;

import java.util.List;

/**
 * What a step of the game suite computes. Rows that differ only in how Colonnade is used share a
 * script, and so the peers' code and the expected result.
 */
public enum Script {
  STATUS(Mechanic.STATUS),
  TURNOVER(Mechanic.TURNOVER),
  CHASE(Mechanic.CHASE),
  TREE(Mechanic.TREE),
  TREE_TURNOVER(Mechanic.TREE_TURNOVER),
  SORTED(Mechanic.MOVE, Mechanic.DRAW),
  MOVE(Mechanic.MOVE),
  FRAME(
      Mechanic.STATUS,
      Mechanic.TURNOVER,
      Mechanic.CHASE,
      Mechanic.TREE,
      Mechanic.MOVE,
      Mechanic.DRAW);

  @SuppressWarnings("ImmutableEnumChecker") // List.of makes an immutable list.
  private final List<Mechanic> mechanics;

  Script(Mechanic... mechanics) {
    this.mechanics = List.of(mechanics);
  }

  /** The mechanics, in the order in which they run. */
  public List<Mechanic> mechanics() {
    return mechanics;
  }
}
