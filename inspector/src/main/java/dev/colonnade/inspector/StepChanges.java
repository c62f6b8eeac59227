package dev.colonnade.inspector;

import dev.colonnade.Difference;
import dev.colonnade.internal.inspect.EntityViewer;
import dev.colonnade.internal.inspect.ValueNode;
import dev.colonnade.internal.inspect.WorldCondition.Moment;
import java.util.List;
import java.util.Locale;

/** The state on both sides of one step, from which its changes are listed when someone asks. */
record StepChanges(String schedule, long tick, Moment before, Moment after) {
  private static final int LISTED = 200;
  private static final int VALUE_LENGTH = 300;

  /** The first of the changes that match a search, of which there are {@code total}. */
  record Listing(String schedule, String tick, int total, List<Change> changes) {}

  /** The entity is {@code "none"} for a change that is on none. */
  record Change(String entity, String place, String before, String after) {}

  /** Lists the changes whose entity and place contain a text. */
  Listing list(String search) {
    String wanted = search.trim().toLowerCase(Locale.ROOT);
    List<Difference> matches =
        before.changesUntil(after).stream()
            .filter(
                found ->
                    wanted.isEmpty()
                        || (EntityViewer.idOf(found.entity()) + " " + place(found))
                            .toLowerCase(Locale.ROOT)
                            .contains(wanted))
            .toList();
    return new Listing(
        schedule,
        Long.toString(tick),
        matches.size(),
        matches.stream()
            .limit(LISTED)
            .map(
                found ->
                    new Change(
                        EntityViewer.idOf(found.entity()),
                        place(found),
                        cut(found.first()),
                        cut(found.second())))
            .toList());
  }

  private static String place(Difference found) {
    boolean dotted =
        !found.name().isEmpty() && !found.field().isEmpty() && !found.field().startsWith("[");
    String place = found.name() + (dotted ? "." : "") + found.field();
    return found.kind() == Difference.Kind.NEXT_ID ? ("next id " + place).trim() : place;
  }

  private static String cut(String text) {
    return ValueNode.shorten(text, VALUE_LENGTH);
  }
}
