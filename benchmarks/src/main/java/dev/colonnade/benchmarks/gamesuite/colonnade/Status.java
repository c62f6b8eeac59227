package dev.colonnade.benchmarks.gamesuite.colonnade;

import dev.colonnade.Commands;
import dev.colonnade.Entity;
import dev.colonnade.annotations.Component;
import dev.colonnade.annotations.ForEach;
import dev.colonnade.benchmarks.gamesuite.Actors;
import java.util.List;

/** Status effects as plain components, so that gaining or losing one moves the actor's row. */
final class Status {
  /** The effects, in order of kind. */
  static final List<Class<? extends Effect>> TYPES =
      List.of(Burning.class, Frozen.class, Poisoned.class, Stunned.class);

  private Status() {}

  @Component
  record Burning(int stepsLeft) implements Effect {}

  @Component
  record Frozen(int stepsLeft) implements Effect {}

  @Component
  record Poisoned(int stepsLeft) implements Effect {}

  @Component
  record Stunned(int stepsLeft) implements Effect {}

  @ForEach
  static void afflict(Entity self, IdentityView identity, MutableTimers timers, Commands commands) {
    timers.addUntilEffect(-1);
    if (timers.untilEffect() == 0) {
      switch (nextKind(identity.seat(), timers)) {
        case 0 -> commands.set(self, new Burning(Actors.EFFECT_STEPS));
        case 1 -> commands.set(self, new Frozen(Actors.EFFECT_STEPS));
        case 2 -> commands.set(self, new Poisoned(Actors.EFFECT_STEPS));
        default -> commands.set(self, new Stunned(Actors.EFFECT_STEPS));
      }
    }
  }

  @ForEach
  static void burn(Entity self, MutableBurning effect, Commands commands) {
    effect.addStepsLeft(-1);
    if (effect.stepsLeft() == 0) {
      commands.remove(self, Burning.class);
    }
  }

  @ForEach
  static void thaw(Entity self, MutableFrozen effect, Commands commands) {
    effect.addStepsLeft(-1);
    if (effect.stepsLeft() == 0) {
      commands.remove(self, Frozen.class);
    }
  }

  @ForEach
  static void heal(Entity self, MutablePoisoned effect, Commands commands) {
    effect.addStepsLeft(-1);
    if (effect.stepsLeft() == 0) {
      commands.remove(self, Poisoned.class);
    }
  }

  @ForEach
  static void wake(Entity self, MutableStunned effect, Commands commands) {
    effect.addStepsLeft(-1);
    if (effect.stepsLeft() == 0) {
      commands.remove(self, Stunned.class);
    }
  }

  /** Starts the wait for another effect, and gives the kind that is due now. */
  static int nextKind(int seat, MutableTimers timers) {
    timers.addEffectsGained(1);
    timers.untilEffect(Actors.nextWait(seat, timers.effectsGained()));
    return Actors.effectKind(seat, timers.effectsGained());
  }
}
