package dev.colonnade.internal.schedule;

import dev.colonnade.World;
import dev.colonnade.internal.event.EventQueue;
import dev.colonnade.internal.resource.ResourceCell;
import java.util.List;
import java.util.function.Consumer;

/**
 * Hears of all that moves a world on, other than changes to its entities. Schedules and systems are
 * numbered as in {@link SchedulerState}. Calls from systems and hooks are reported like any other.
 */
public interface InputListener {
  /** Hears nothing. */
  InputListener NONE = new InputListener() {};

  /** An event is about to be sent. Throwing refuses it. */
  default void sending(EventQueue queue, Object event) {}

  /** A resource is about to be set. Throwing refuses it. */
  default void setting(ResourceCell cell, Object resource) {}

  default void switched(int system, boolean enabled) {}

  /** A fixed schedule was given time. The steps that fell due are reported one by one. */
  default void timeAdded(int schedule, float delta) {}

  /** A schedule's step ended, perhaps by throwing. */
  default void stepped(int schedule, float delta) {}

  /** A call of {@code Systems.run} ended, perhaps by throwing. */
  default void ran(List<Integer> systems, float delta) {}

  /** Returns what to queue for work that any thread posts. */
  default Consumer<World> posted(Consumer<World> work) {
    return work;
  }
}
