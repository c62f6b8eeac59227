package dev.colonnade.internal.state.save.replay;

import dev.colonnade.internal.state.save.model.SavedValue;
import java.util.List;

/** One entry of a recording. */
sealed interface Input {
  /** An event from outside. */
  record Sent(SavedValue event) implements Input {}

  /** A resource that was set from outside. */
  record ResourceSet(SavedValue resource) implements Input {}

  /** A switch that was set from outside. */
  record Switched(String system, boolean enabled) implements Input {}

  /** The delta of a call of a fixed schedule. Its steps follow as entries of their own. */
  record TimeAdded(String schedule, float delta) implements Input {}

  /** An entry that runs systems. */
  sealed interface Step extends Input {
    /** The world's checksum after it. */
    long checksum();

    String title();
  }

  /** One step of a schedule. */
  record Stepped(String schedule, float delta, long checksum) implements Step {
    @Override
    public String title() {
      return schedule;
    }
  }

  /** A call of {@code Systems.run}. */
  record Ran(List<String> systems, float delta, long checksum) implements Step {
    @Override
    public String title() {
      return String.join(", ", systems);
    }
  }
}
