package dev.colonnade.inspector;

import dev.colonnade.Difference;
import dev.colonnade.internal.inspect.EntityViewer;
import dev.colonnade.internal.inspect.ValueNode;
import java.lang.ref.SoftReference;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Lists what a step changed. That takes seconds in a large world, so the game never does it. */
final class ChangeLister {
  private static final int LISTED = 200;
  private static final int VALUE_LENGTH = 300;

  // Each letter that is typed into the page's filter asks again about the same step.
  private SoftReference<@Nullable Comparison> last = new SoftReference<>(null);

  private record Comparison(StepChanges step, List<Difference> differences) {}

  /** The first of the changes that match a search, of which there are {@code total}. */
  record Listing(String schedule, String tick, int total, List<Change> changes) {}

  /** The entity is {@code "none"} for a change that is on none. */
  record Change(String entity, String place, String before, String after) {}

  /** Lists the changes whose entity and place contain a text. */
  Listing list(@Nullable StepChanges step, String search) {
    if (step == null) {
      return new Listing("", "", 0, List.of());
    }
    String wanted = search.trim().toLowerCase(Locale.ROOT);
    List<Difference> matches =
        differencesOf(step).stream()
            .filter(
                found ->
                    wanted.isEmpty()
                        || (EntityViewer.idOf(found.entity()) + " " + place(found))
                            .toLowerCase(Locale.ROOT)
                            .contains(wanted))
            .toList();
    return new Listing(
        step.schedule(),
        Long.toString(step.tick()),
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

  /** One comparison runs at a time, which bounds their memory. */
  private synchronized List<Difference> differencesOf(StepChanges step) {
    Comparison known = last.get();
    if (known != null && known.step.equals(step)) {
      return known.differences;
    }
    List<Difference> differences = step.before().changesUntil(step.after());
    last = new SoftReference<>(new Comparison(step, differences));
    return differences;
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
