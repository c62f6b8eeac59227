package dev.colonnade.benchmarks.suite;

import dev.colonnade.benchmarks.operation.Age;
import dev.colonnade.benchmarks.operation.Case;
import dev.colonnade.benchmarks.operation.Task;
import java.util.List;
import java.util.Locale;
import java.util.function.UnaryOperator;

/** The rows of the game suite, with Colonnade's targets in the large world. */
final class GameWorkloads {
  private static final int SMALL = 2_000;
  private static final int LARGE = 50_000;

  static final List<Integer> SIZES = List.of(SMALL, LARGE);

  static final List<Contest> ALL =
      List.of(
          row(
              Task.STATUS,
              "Status effects",
              "In each step 2% of the entities gain one of four effects, which count down ten steps"
                  + " and are removed.",
              claim -> claim.mustReach(0.9).aim(1.2)),
          row(
              Task.SPARSE_STATUS,
              "Sparse status effects",
              "The same effects, which in Colonnade are sparse components.",
              claim -> claim.mustReach(2.5).aim(4)),
          row(
              Task.TURNOVER,
              "Turnover",
              "In each step 5% of the entities despawn and are replaced.",
              claim -> claim.mustReach(2).aim(4)),
          row(
              Task.CHASE,
              "Chase",
              "Each entity reads the position of a random target, in Colonnade through a Lookup.",
              claim -> claim.mustReach(1.5).aim(3)),
          row(
              Task.TREE,
              "Tree",
              "In trees of eight, each child is placed at an offset from its parent. Colonnade uses"
                  + " @ParentsFirst and @FromParent; a peer keeps the parent in a component.",
              claim -> claim.mustReach(1).aim(2)),
          row(
              Task.TREE_TURNOVER,
              "Tree with turnover",
              "The same trees, of which 1% are replaced in each step. A peer keeps a parents-first"
                  + " list.",
              claim -> claim.mustReach(0.7).aim(1.5)),
          row(
              Task.SORTED,
              "Sorted drawing",
              "The entities move a little, and are then visited in order of y. Colonnade uses"
                  + " @SortedBy; a peer keeps an array and sorts it again.",
              claim -> claim.mustReach(1.5).aim(3)),
          row(
              Task.OBJECTS,
              "Move on objects",
              "The entities move, with Colonnade's position and velocity stored by reference, as"
                  + " the peers' always are.",
              claim -> claim.mustReach(2).aim(4)),
          row(
              Task.RECORD_QUERY,
              "Query of record rows",
              "The entities move, in Colonnade in a for loop over a Query of record rows. A peer"
                  + " uses its ordinary system.",
              claim -> claim.mustReach(0.45).aim(1)),
          row(
              Task.INTERFACE_QUERY,
              "Query of interface rows",
              "The entities move, in Colonnade through forEach on a Query of interface rows. A peer"
                  + " uses its ordinary system.",
              claim -> claim.mustReach(5).aim(10)),
          row(
              Task.WHOLE_FRAME,
              "A whole frame",
              "Sparse status, turnover, chase, tree, move and sorted drawing in one world. Half of"
                  + " the entities are in trees and are the targets; the others come and go.",
              claim -> claim.mustReach(2).aim(4)),
          row(
              Task.FIRST_FRAMES,
              "The first 300 frames",
              "The first 300 whole frames in a new JVM, once the world has been filled.",
              claim -> claim.aim(1)));

  private GameWorkloads() {}

  /** The text of a row's finding at one size. */
  static String claimAt(int entities) {
    return String.format(Locale.ROOT, "Speed against the peer, %,d", entities);
  }

  /** Rows that replace entities age their worlds as they run, so none is aged beforehand. */
  private static Contest row(
      Task task, String title, String description, UnaryOperator<Claim> targets) {
    Claim large = targets.apply(againstPeers(task, LARGE));
    Claim small = againstPeers(task, SMALL);
    // A row that must lead in the large world must not lose in the small one.
    Double must = large.target().mustReach();
    List<Claim> claims = List.of(must != null && must >= 1 ? small.mustReach(1) : small, large);
    String id = task.name().toLowerCase(Locale.ROOT).replace('_', '-');
    return new Contest(
        id, Suite.GAME, title, description, age -> age == Age.FRESH ? claims : List.of());
  }

  private static Claim againstPeers(Task task, int entities) {
    Case subject = Case.of(task, Age.FRESH).with(entities);
    return Claim.speedAgainstPeers(claimAt(entities), subject);
  }
}
