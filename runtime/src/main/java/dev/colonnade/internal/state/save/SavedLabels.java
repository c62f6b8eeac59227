package dev.colonnade.internal.state.save;

import static dev.colonnade.internal.util.Backports.toReadOnlyList;

import dev.colonnade.internal.schedule.SchedulerState;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Names systems and classes in files without their packages, so that moving one breaks no file. */
public final class SavedLabels {
  private SavedLabels() {}

  /** Like {@code "Motion.move"}, for each system in the scheduler's order. */
  public static List<String> ofSystems(SchedulerState state) {
    return ofMethods(
        state.systems().stream().map(SchedulerState.SystemState::name).collect(toReadOnlyList()));
  }

  static List<String> ofMethods(List<String> qualified) {
    return of(
        qualified,
        qualified.stream()
            .map(name -> name.substring(name.lastIndexOf('.', name.lastIndexOf('.') - 1) + 1))
            .collect(toReadOnlyList()));
  }

  static List<String> ofClasses(List<String> qualified) {
    return of(
        qualified,
        qualified.stream()
            .map(name -> name.substring(name.lastIndexOf('.') + 1))
            .collect(toReadOnlyList()));
  }

  /**
   * Each short name, unless different things share it. Overloads are numbered from the second on.
   */
  public static List<String> of(List<String> qualified, List<String> brief) {
    Map<String, Set<String>> meanings = new HashMap<>();
    for (int i = 0; i < brief.size(); i++) {
      meanings.computeIfAbsent(brief.get(i), unused -> new HashSet<>()).add(qualified.get(i));
    }
    Map<String, Integer> uses = new HashMap<>();
    List<String> labels = new ArrayList<>();
    for (int i = 0; i < brief.size(); i++) {
      String label =
          meanings.getOrDefault(brief.get(i), Set.of()).size() > 1
              ? qualified.get(i)
              : brief.get(i);
      int use = uses.merge(label, 1, Integer::sum);
      labels.add(use == 1 ? label : label + "#" + use);
    }
    return labels;
  }
}
