package dev.colonnade.benchmarks.gamesuite.colonnade;

import dev.colonnade.Commands;
import dev.colonnade.EntityView;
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
  static void afflict(
      EntityView self, IdentityView identity, MutableTimers timers, Commands commands) {
    timers.addUntilEffect(-1);
    if (timers.untilEffect() == 0) {
      switch (nextKind(identity.seat(), timers)) {
        case 0 -> commands.set(self.get(), new Burning(Actors.EFFECT_STEPS));
        case 1 -> commands.set(self.get(), new Frozen(Actors.EFFECT_STEPS));
        case 2 -> commands.set(self.get(), new Poisoned(Actors.EFFECT_STEPS));
        default -> commands.set(self.get(), new Stunned(Actors.EFFECT_STEPS));
      }
    }
  }

  @ForEach
  static void burn(EntityView self, MutableBurning effect, Commands commands) {
    effect.addStepsLeft(-1);
    if (effect.stepsLeft() == 0) {
      commands.remove(self.get(), Burning.class);
    }
  }

  @ForEach
  static void thaw(EntityView self, MutableFrozen effect, Commands commands) {
    effect.addStepsLeft(-1);
    if (effect.stepsLeft() == 0) {
      commands.remove(self.get(), Frozen.class);
    }
  }

  @ForEach
  static void heal(EntityView self, MutablePoisoned effect, Commands commands) {
    effect.addStepsLeft(-1);
    if (effect.stepsLeft() == 0) {
      commands.remove(self.get(), Poisoned.class);
    }
  }

  @ForEach
  static void wake(EntityView self, MutableStunned effect, Commands commands) {
    effect.addStepsLeft(-1);
    if (effect.stepsLeft() == 0) {
      commands.remove(self.get(), Stunned.class);
    }
  }

  /** Starts the wait for another effect, and gives the kind that is due now. */
  static int nextKind(int seat, MutableTimers timers) {
    timers.addEffectsGained(1);
    timers.untilEffect(Actors.nextWait(seat, timers.effectsGained()));
    return Actors.effectKind(seat, timers.effectsGained());
  }
}
