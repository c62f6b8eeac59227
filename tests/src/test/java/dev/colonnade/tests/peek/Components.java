package dev.colonnade.tests.peek;

import dev.colonnade.Entity;
import dev.colonnade.EntityView;
import dev.colonnade.Lookup;
import dev.colonnade.World;
import dev.colonnade.annotations.Changed;
import dev.colonnade.annotations.Component;
import dev.colonnade.annotations.Ecs;
import dev.colonnade.annotations.ForEach;
import dev.colonnade.annotations.Read;
import dev.colonnade.annotations.Schedule;
import dev.colonnade.tests.support.Log;
import dev.colonnade.tests.support.Rendezvous;

/** Entities that point at others, and systems that peek at those. */
final class Components {
  private Components() {}

  @Component
  record Health(int points) {}

  @Component
  record Aim(Entity target, int seen) {}

  @Component
  record Boss() {}

  static final class Probes {
    @ForEach
    static void strike(AimView aim, Lookup<MutableHealth> healths) {
      MutableHealth health = healths.peek(aim.targetId());
      if (health != null && health.points() > 0) {
        health.addPoints(-1);
      }
    }

    @ForEach
    @Changed(Health.class)
    static void changed(Entity self, Log log) {
      log.add(self);
    }

    @ForEach
    static void compare(
        EntityView self, AimView aim, Lookup<HealthView> own, Lookup<HealthView> theirs, Log log) {
      HealthView mine = own.peek(self.id());
      HealthView other = theirs.peek(aim.targetId());
      log.add(mine.points(), other.points());
    }

    @ForEach
    static void keep(AimView aim, Lookup<HealthView> healths, Log log) {
      log.add(healths.peek(aim.targetId()));
    }
  }

  static final class Scouting {
    /** Both threads have peeked before either of them reads. */
    @ForEach(parallel = true)
    static void scout(MutableAim aim, Lookup<HealthView> healths, @Read Rendezvous rendezvous) {
      HealthView health = healths.peek(aim.targetId());
      rendezvous.arrive();
      aim.seen(health.points());
    }
  }

  @Ecs
  interface Range extends World {
    @Schedule(Probes.class)
    void probe();

    @Schedule(Scouting.class)
    void scout();
  }
}
