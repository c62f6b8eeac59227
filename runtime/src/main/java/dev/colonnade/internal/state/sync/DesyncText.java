package dev.colonnade.internal.state.sync;

import static dev.colonnade.internal.util.Backports.toReadOnlyList;

import dev.colonnade.Difference;
import dev.colonnade.internal.difference.DifferenceText;
import dev.colonnade.internal.resource.ResourceCell;
import dev.colonnade.internal.schedule.StepObserver.Turn;
import dev.colonnade.internal.util.Joiner;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Finds in traces who caused a desync, and says so. */
final class DesyncText {
  private static final int DIFFERENCES_SHOWN = 3;
  private static final String USUAL_CAUSES =
      "Look for what a rollback does not undo, in that code or in a hook that it fires: a Random or"
          + " another resource that is not state, a static field, a field of a system's instance, a"
          + " transient field, a clock, or the order of a HashSet or HashMap.";

  private final Predicate<ResourceCell> isState;

  /** A checkpoint at which some differences first show. */
  private record Origin(int checkpoint, List<Difference> differences) {}

  DesyncText(Predicate<ResourceCell> isState) {
    this.isState = isState;
  }

  /**
   * Names the first turn after which the runs differ. If that difference is gone by the end, it may
   * have been harmless or may have been passed on, so the first one that lasts is named too.
   */
  String afterRollback(int step, Trace first, Trace second, List<Difference> atEnd) {
    int common = 0;
    while (haveSameTurn(first, second, common)) {
      common++;
    }
    Origin earliest = earliest(first, second, common);
    int deciding = first.decidingCheckpoint(second);
    Origin lasting = deciding < common ? lasting(first, second, deciding, atEnd) : null;

    Joiner text = new Joiner("\n");
    String opening = "Step " + step + " differs after a rollback";
    if (earliest == null) {
      text.add(
          String.format(
              "%s: one run went on to %s, and the other to %s. At the end:",
              opening, turnName(first, common), turnName(second, common)));
      list(text, atEnd);
    } else if (lasting == null || lasting.checkpoint == earliest.checkpoint) {
      describe(text, opening + ", first in ", first, lasting != null ? lasting : earliest);
    } else {
      describe(text, opening + ", first in ", first, earliest);
      describe(text, "That does not last. What lasts differs first in ", first, lasting);
    }
    return text.add(USUAL_CAUSES).toString();
  }

  /** Systems that overlap have no state between them, so this names those that write the place. */
  String onThreads(int step, Trace serial, List<Difference> atEnd) {
    Set<String> suspects = placesOf(atEnd);
    List<Difference> shown = atEnd;
    Set<String> writers = new LinkedHashSet<>();
    for (int i = 1; i < serial.checkpoints.size(); i++) {
      List<Difference> written = among(serial.differencesAt(i - 1, serial, i), suspects);
      if (!written.isEmpty()) {
        if (writers.isEmpty()) {
          // What is written later may only follow from this.
          suspects = placesOf(written);
          shown = among(atEnd, suspects);
        }
        writers.add(turnName(serial, i));
      }
    }
    Joiner text = new Joiner("\n");
    list(text.add("Step " + step + " differs between one thread and several:"), shown);
    if (!writers.isEmpty()) {
      text.add("On one thread, that is written by " + String.join(", ", writers) + ".");
    }
    return text.add(
            "Look for what systems share without the scheduler knowing: a static field, an object"
                + " that several entities hold, or a @Read parameter that is written. This was the"
                + " third run of the step, so anything else that is not state may also be the cause.")
        .toString();
  }

  static String threwWhenRepeated(int step, RuntimeException thrown) {
    return String.format(
        "Step %s threw when it was taken again after a rollback, but not the first time: %s. %s",
        step, thrown, USUAL_CAUSES);
  }

  private static @Nullable Origin earliest(Trace first, Trace second, int checkpoints) {
    for (int i = 0; i < checkpoints; i++) {
      List<Difference> found = first.differencesAt(i, second, i);
      if (!found.isEmpty()) {
        return new Origin(i, found);
      }
    }
    return null;
  }

  /** Goes back from the end for as long as some place has differed without a break. */
  private static @Nullable Origin lasting(
      Trace first, Trace second, int end, List<Difference> atEnd) {
    Origin origin = null;
    List<Difference> kept = atEnd;
    for (int i = end; i >= 0 && !kept.isEmpty(); i--) {
      kept = among(first.differencesAt(i, second, i), placesOf(kept));
      origin = kept.isEmpty() ? origin : new Origin(i, kept);
    }
    return origin;
  }

  private void describe(Joiner text, String opening, Trace trace, Origin origin) {
    Turn turn = trace.checkpoints.get(origin.checkpoint).turn();
    list(text.add(opening + turn.name() + ":"), origin.differences);
    String outside =
        turn.uses().stream()
            .filter(isState.negate())
            .map(ResourceCell::toString)
            .distinct()
            .collect(Collectors.joining(", "));
    if (!outside.isEmpty()) {
      text.add("Of what that system uses, a rollback does not restore: " + outside + ".");
    }
  }

  private static boolean haveSameTurn(Trace first, Trace second, int i) {
    return i < Math.min(first.checkpoints.size(), second.checkpoints.size())
        && turnName(first, i).equals(turnName(second, i));
  }

  private static String turnName(Trace trace, int i) {
    return i < trace.checkpoints.size()
        ? trace.checkpoints.get(i).turn().name()
        : "the end of the step";
  }

  private static void list(Joiner text, List<Difference> differences) {
    differences.stream().limit(DIFFERENCES_SHOWN).forEach(each -> text.add("  " + each));
    if (differences.size() > DIFFERENCES_SHOWN) {
      text.add("  and " + (differences.size() - DIFFERENCES_SHOWN) + " more");
    }
  }

  private static Set<String> placesOf(List<Difference> differences) {
    return differences.stream().map(DifferenceText::place).collect(Collectors.toSet());
  }

  private static List<Difference> among(List<Difference> differences, Set<String> places) {
    return differences.stream()
        .filter(each -> places.contains(DifferenceText.place(each)))
        .collect(toReadOnlyList());
  }
}
