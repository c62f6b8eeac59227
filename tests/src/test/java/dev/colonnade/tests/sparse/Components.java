package dev.colonnade.tests.sparse;

import dev.colonnade.Entity;
import dev.colonnade.LateCommands;
import dev.colonnade.World;
import dev.colonnade.annotations.Added;
import dev.colonnade.annotations.AnyOf;
import dev.colonnade.annotations.Changed;
import dev.colonnade.annotations.Component;
import dev.colonnade.annotations.Ecs;
import dev.colonnade.annotations.Exclusive;
import dev.colonnade.annotations.ForEach;
import dev.colonnade.annotations.FromParent;
import dev.colonnade.annotations.Maybe;
import dev.colonnade.annotations.OnAdd;
import dev.colonnade.annotations.OnRemove;
import dev.colonnade.annotations.OnReplace;
import dev.colonnade.annotations.ParentsFirst;
import dev.colonnade.annotations.Read;
import dev.colonnade.annotations.Row;
import dev.colonnade.annotations.Schedule;
import dev.colonnade.annotations.SortedBy;
import dev.colonnade.annotations.Variant;
import dev.colonnade.annotations.With;
import dev.colonnade.annotations.Without;
import dev.colonnade.tests.support.Log;
import dev.colonnade.tests.support.Rendezvous;
import java.util.Arrays;

/** A sparse component of every kind, and ordinary ones to mix them with. */
final class Components {
  private Components() {}

  @Component
  record Health(int points) {}

  @Component
  record Armour(int plates) {}

  @Component(sparse = true)
  record Stunned() {}

  @Component(sparse = true)
  record Poison(int dose) {}

  @Component(sparse = true)
  record Grudge(Entity enemy, String reason) {}

  @Component(sparse = true, saved = false)
  static final class Aura {}

  @Component(sparse = true)
  enum Element {
    FIRE,
    ICE
  }

  @Component(sparse = true, oneFrame = true)
  record Struck(int damage) {}

  @Exclusive
  sealed interface Mood {}

  @Component(sparse = true)
  record Calm() implements Mood {}

  @Component(sparse = true)
  record Angry(int level) implements Mood {}

  @Exclusive
  interface Gait {}

  @Component(sparse = true)
  record Limping(int steps) implements Gait {}

  @Component(sparse = true)
  enum Hurrying implements Gait {
    HOME
  }

  /** The one with hooks, so that bulk changes of the others keep their own path. */
  @Component(sparse = true)
  record Hum(int pitch) {}

  @Row
  @Without(Stunned.class)
  record Patient(Entity entity, MutablePoison poison, @Maybe Element element) {}

  @Row
  @Without(Stunned.class)
  interface Awake {
    HealthView health();

    @Maybe
    PoisonView poison();

    @Maybe
    Mood mood();
  }

  static final class Hooks {
    @OnAdd(Hum.class)
    static void start(Hum hum, @Maybe PoisonView poison, @Maybe Stunned stunned, Log log) {
      log.add("add " + hum.pitch(), poison == null ? null : poison.get(), stunned);
    }

    @OnReplace(Hum.class)
    static void change(HumView hum, Log log) {
      log.add("replace " + hum.pitch());
    }

    @OnRemove(Hum.class)
    static void stop(Hum hum, Log log) {
      log.add("remove " + hum.pitch());
    }
  }

  /** Systems that tests run one at a time. */
  static final class Probes {
    @ForEach
    static void required(
        MutablePoison poison, Stunned stunned, Aura aura, Element element, Log log) {
      poison.addDose(1);
      log.add(stunned, aura, element);
    }

    @ForEach
    @With(Stunned.class)
    static void with(Health health, Log log) {
      log.add(health.points());
    }

    @ForEach
    @Without({Stunned.class, Mood.class, Armour.class})
    static void without(Health health, Log log) {
      log.add(health.points());
    }

    @ForEach
    @AnyOf({Stunned.class, Poison.class})
    static void anySparse(Health health, Log log) {
      log.add(health.points());
    }

    @ForEach
    @AnyOf({Armour.class, Poison.class})
    @Without(Stunned.class)
    static void anyMixed(Health health, Log log) {
      log.add(health.points());
    }

    @ForEach
    @With(Health.class)
    static void maybe(
        @Maybe PoisonView view,
        @Maybe Grudge grudge,
        @Maybe Stunned tag,
        @Maybe Aura aura,
        @Maybe Element element,
        @Maybe Gait gait,
        Log log) {
      log.add(Arrays.asList(view == null ? null : view.get(), grudge, tag, aura, element, gait));
    }

    @ForEach
    @SortedBy(component = Health.class, field = "points")
    static void maybeListed(
        @Maybe PoisonView view,
        @Maybe Grudge grudge,
        @Maybe Stunned tag,
        @Maybe Aura aura,
        @Maybe Element element,
        @Maybe Gait gait,
        Log log) {
      maybe(view, grudge, tag, aura, element, gait, log);
    }

    @ForEach
    static void inherit(
        Health health, @FromParent PoisonView poison, @FromParent @Maybe Stunned stunned, Log log) {
      log.add(Arrays.asList(health.points(), poison.dose(), stunned));
    }

    @ForEach
    @ParentsFirst
    static void spread(MutablePoison own, @FromParent @Maybe Poison parent) {
      own.addDose(parent == null ? 0 : parent.dose());
    }

    @ForEach
    @SortedBy(component = Poison.class, field = "dose", descending = true)
    static void byDose(Entity self, Log log) {
      log.add(self);
    }

    @ForEach
    @SortedBy(component = Element.class)
    static void byElement(Entity self, Log log) {
      log.add(self);
    }

    @ForEach
    static void families(Mood mood, Gait gait, Log log) {
      log.add(mood, gait);
    }

    @ForEach
    static void variant(@Variant("slow") Poison slow, @Maybe Poison plain, Log log) {
      log.add(slow, plain);
    }

    @ForEach
    static void maybeVariant(Health health, @Maybe @Variant("slow") Poison slow, Log log) {
      log.add(Arrays.asList(health.points(), slow));
    }

    @ForEach
    @Added(Poison.class)
    static void added(Entity self, Log log) {
      log.add(self);
    }

    @ForEach
    @Changed(Poison.class)
    static void changed(Entity self, Log log) {
      log.add(self);
    }

    @ForEach
    @Changed(Health.class)
    @Without(Stunned.class)
    static void changedAwake(Entity self, Log log) {
      log.add(self);
    }

    @ForEach
    @Changed(Mood.class)
    static void changedMood(Entity self, Log log) {
      log.add(self);
    }

    @ForEach
    static void dilute(Health health, @Maybe MutablePoison poison) {
      if (poison != null && health.points() > 0) {
        poison.addDose(-1);
      }
    }
  }

  /** A step in which effects come and go, with the same result in any order. */
  static final class Battle {
    @ForEach(parallel = true)
    @Without(Stunned.class)
    static void heal(
        Entity self,
        MutableHealth health,
        @Maybe MutablePoison poison,
        @Read Rendezvous rendezvous,
        LateCommands late) {
      rendezvous.arrive();
      health.addPoints(1);
      if (poison != null) {
        poison.addDose(-1);
      } else if (health.points() % 7 == 0) {
        late.set(self, new Poison(3), new Struck(2));
      }
    }

    @ForEach(parallel = true)
    static void sicken(Entity self, MutablePoison poison, MutableHealth health, LateCommands late) {
      poison.addDose(-1);
      health.addPoints(2);
      if (poison.dose() <= 0) {
        late.remove(self, Poison.class);
        late.set(self, new Stunned(), new Angry(health.points()));
      }
    }

    @ForEach(parallel = true)
    @With(Stunned.class)
    static void wake(Entity self, LateCommands late) {
      late.remove(self, Stunned.class);
    }

    @ForEach
    static void bleed(Struck struck, MutableHealth health) {
      health.addPoints(-struck.damage());
    }

    @ForEach(parallel = true)
    @Changed(Poison.class)
    static void notice(MutableHealth health) {
      health.addPoints(3);
    }
  }

  @Ecs(hooks = Hooks.class)
  interface Ward extends World {
    @Schedule(Probes.class)
    void probe();

    @Schedule(Battle.class)
    void fight();
  }
}
