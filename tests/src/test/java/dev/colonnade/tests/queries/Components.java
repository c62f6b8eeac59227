package dev.colonnade.tests.queries;

import dev.colonnade.Entity;
import dev.colonnade.Lookup;
import dev.colonnade.Query;
import dev.colonnade.World;
import dev.colonnade.annotations.AnyOf;
import dev.colonnade.annotations.Component;
import dev.colonnade.annotations.Ecs;
import dev.colonnade.annotations.ForEach;
import dev.colonnade.annotations.Maybe;
import dev.colonnade.annotations.Once;
import dev.colonnade.annotations.Read;
import dev.colonnade.annotations.Row;
import dev.colonnade.annotations.Schedule;
import dev.colonnade.annotations.With;
import dev.colonnade.annotations.Without;
import dev.colonnade.tests.support.Log;
import java.util.List;

final class Components {
  private Components() {}

  @Component
  record Health(int points) {}

  @Component
  record Armour(int plates) {}

  @Component
  record Aim(Entity target) {}

  @Component
  record Boss() {}

  @Component
  record Shielded() {}

  @Component
  static final class Brain {}

  @Row
  record Living(Entity entity, Health health) {}

  @Row
  @Without(Shielded.class)
  record Victim(Entity entity, MutableHealth health, @Maybe ArmourView armour) {}

  @Row
  @With(Boss.class)
  @AnyOf({Armour.class, Shielded.class})
  record Thinker(@Read Brain brain, @Maybe Health health) {}

  static final class Combat {
    @ForEach
    static void strike(Aim aim, Lookup<MutableHealth> healths, Lookup<ArmourView> armours) {
      MutableHealth health = healths.find(aim.target());
      if (health != null) {
        health.addPoints(armours.has(aim.target()) ? armours.get(aim.target()).plates() - 10 : -10);
      }
    }

    @ForEach
    static void inspect(
        Aim aim, Lookup<Health> healths, Lookup<Brain> brains, Lookup<Boss> bosses, Log log) {
      log.add(healths.find(aim.target()), brains.find(aim.target()), bosses.has(aim.target()));
    }

    @Once
    static void blast(Query<Victim> victims) {
      for (Victim victim : victims) {
        victim.health().addPoints(victim.armour() == null ? -10 : -1);
      }
    }

    @ForEach
    static void pairs(Entity self, Health health, Query<Living> living, Log log) {
      for (Living second : living) {
        for (Living third : living) {
          log.add(List.of(self, second.entity(), third.entity()));
        }
      }
    }

    @ForEach
    static void keep(HealthView health, Log log) {
      log.add(health);
    }

    @Once
    static void leak(Query<Victim> victims, Lookup<HealthView> healths, Log log) {
      Victim victim = victims.single();
      log.add(victim.health(), healths.get(victim.entity()));
    }
  }

  @Ecs
  interface Arena extends World {
    @Schedule(Combat.class)
    void step();
  }
}
