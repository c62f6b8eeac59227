package dev.colonnade.internal.schedule;

import dev.colonnade.Entity;
import dev.colonnade.internal.query.Mismatches;
import dev.colonnade.spi.SystemKind;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.List;

/**
 * Says why a system does or does not visit an entity. It runs none of the user's code, which could
 * have effects, so of a condition it knows only the last answer.
 */
final class Explainer {
  private static final MathContext DIGITS = new MathContext(3);

  private final CompiledSchedule[] schedules;
  private final Mismatches mismatches;

  Explainer(CompiledSchedule[] schedules, Mismatches mismatches) {
    this.schedules = schedules;
    this.mismatches = mismatches;
  }

  String explain(BoundSystem system, Entity entity) {
    List<String> obstacles = obstacles(system, entity);
    if (!obstacles.isEmpty()) {
      return system.name() + " skips " + entity + ": " + String.join("; ", obstacles) + ".";
    }
    List<String> provisos = provisos(system);
    return system.name()
        + " visits "
        + entity
        + (provisos.isEmpty()
            ? ": it has all that the system asks for."
            : " " + String.join(", ", provisos) + ".");
  }

  List<String> obstacles(BoundSystem system, Entity entity) {
    SystemWiring wiring = system.wiring;
    List<String> obstacles = new ArrayList<>();
    if (system.kind == SystemKind.ONCE) {
      obstacles.add("a @Once system visits no entity");
    } else {
      obstacles.addAll(mismatches.of(wiring, wiring.watcher.lastRun, entity));
    }
    if (!system.isEnabled()) {
      obstacles.add("the system is switched off");
    }
    if (system.conditionFailed) {
      obstacles.add(conditionOf(system) + " was false when it was last asked");
    }
    return obstacles;
  }

  /** What must still happen before the system visits an entity that matches. */
  List<String> provisos(BoundSystem system) {
    List<String> provisos = new ArrayList<>();
    if (system.wiring.everySeconds != 0) {
      provisos.add("when the @Every timer is due, which is " + String.join(" or ", waits(system)));
    }
    if (system.wiring.condition != null) {
      provisos.add("if " + conditionOf(system) + " is true");
    }
    return provisos;
  }

  /** A system has a timer in each schedule that lists it. */
  private List<String> waits(BoundSystem system) {
    List<String> waits = new ArrayList<>();
    for (CompiledSchedule schedule : schedules) {
      for (ScheduledSystem scheduled : schedule.systems) {
        if (scheduled.bound == system) {
          double seconds = scheduled.secondsUntilDue();
          waits.add(
              seconds == 0
                  ? "in the next step of " + schedule.name
                  : "after " + format(seconds) + " s more of " + schedule.name);
        }
      }
    }
    return waits;
  }

  private static String conditionOf(BoundSystem system) {
    return "the @RunIf condition '" + system.wiring.condition + "'";
  }

  private static String format(double seconds) {
    return BigDecimal.valueOf(seconds).round(DIGITS).stripTrailingZeros().toPlainString();
  }
}
