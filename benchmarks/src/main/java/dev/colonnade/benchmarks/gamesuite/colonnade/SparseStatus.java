package dev.colonnade.benchmarks.gamesuite.colonnade;

import dev.colonnade.Commands;
import dev.colonnade.EntityView;
import dev.colonnade.annotations.Component;
import dev.colonnade.annotations.ForEach;
import dev.colonnade.benchmarks.gamesuite.Actors;
import java.util.List;

/** Status effects as sparse components, which come and go without moving a row. */
final class SparseStatus {
  /** The effects, in order of kind. */
  static final List<Class<? extends Effect>> TYPES =
      List.of(Bleeding.class, Dazed.class, Cursed.class, Rooted.class);

  private SparseStatus() {}

  @Component(sparse = true)
  record Bleeding(int stepsLeft) implements Effect {}

  @Component(sparse = true)
  record Dazed(int stepsLeft) implements Effect {}

  @Component(sparse = true)
  record Cursed(int stepsLeft) implements Effect {}

  @Component(sparse = true)
  record Rooted(int stepsLeft) implements Effect {}

  @ForEach
  static void afflict(
      EntityView self, IdentityView identity, MutableTimers timers, Commands commands) {
    timers.addUntilEffect(-1);
    if (timers.untilEffect() == 0) {
      switch (Status.nextKind(identity.seat(), timers)) {
        case 0 -> commands.set(self.get(), new Bleeding(Actors.EFFECT_STEPS));
        case 1 -> commands.set(self.get(), new Dazed(Actors.EFFECT_STEPS));
        case 2 -> commands.set(self.get(), new Cursed(Actors.EFFECT_STEPS));
        default -> commands.set(self.get(), new Rooted(Actors.EFFECT_STEPS));
      }
    }
  }

  @ForEach
  static void bleed(EntityView self, MutableBleeding effect, Commands commands) {
    effect.addStepsLeft(-1);
    if (effect.stepsLeft() == 0) {
      commands.remove(self.get(), Bleeding.class);
    }
  }

  @ForEach
  static void recover(EntityView self, MutableDazed effect, Commands commands) {
    effect.addStepsLeft(-1);
    if (effect.stepsLeft() == 0) {
      commands.remove(self.get(), Dazed.class);
    }
  }

  @ForEach
  static void lift(EntityView self, MutableCursed effect, Commands commands) {
    effect.addStepsLeft(-1);
    if (effect.stepsLeft() == 0) {
      commands.remove(self.get(), Cursed.class);
    }
  }

  @ForEach
  static void free(EntityView self, MutableRooted effect, Commands commands) {
    effect.addStepsLeft(-1);
    if (effect.stepsLeft() == 0) {
      commands.remove(self.get(), Rooted.class);
    }
  }
}
