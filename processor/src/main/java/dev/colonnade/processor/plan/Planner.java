package dev.colonnade.processor.plan;

import dev.colonnade.processor.model.ScheduleModel;
import dev.colonnade.processor.model.SystemClassModel;
import dev.colonnade.processor.model.WorldModel;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Deque;
import java.util.List;
import java.util.Optional;

/** Derives from what systems touch the least order that makes a schedule look sequential. */
public final class Planner {
  private Planner() {}

  /** A plan for each schedule of a world, in order. */
  public static List<Plan> plan(WorldModel world) {
    ConflictRule rule = new ConflictRule(world);
    return world.schedules().stream().map(schedule -> plan(schedule, rule)).toList();
  }

  private static Plan plan(ScheduleModel schedule, ConflictRule rule) {
    List<Plan.Step> steps = new ArrayList<>();
    List<Footprint> expanded = new ArrayList<>();
    List<BitSet> ancestors = new ArrayList<>();
    for (SystemClassModel owner : schedule.classes()) {
      for (int system = 0; system < owner.systems().size(); system++) {
        Footprint footprint = Footprint.of(owner, owner.systems().get(system));
        Footprint later = rule.expandFamilies(footprint);
        Deque<Plan.Edge> after = new ArrayDeque<>();
        BitSet awaited = new BitSet();
        // Nearest first, so that a step which is already awaited through another is skipped.
        for (int step = steps.size() - 1; step >= 0; step = awaited.previousClearBit(step - 1)) {
          Optional<String> reason = rule.reason(expanded.get(step), later);
          if (reason.isPresent()) {
            after.addFirst(new Plan.Edge(step, reason.get()));
            awaited.set(step);
            awaited.or(ancestors.get(step));
          }
        }
        steps.add(new Plan.Step(owner.type(), system, footprint, List.copyOf(after)));
        expanded.add(later);
        ancestors.add(awaited);
      }
    }
    return new Plan(schedule, List.copyOf(steps));
  }
}
