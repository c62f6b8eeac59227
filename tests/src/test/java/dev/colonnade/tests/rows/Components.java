package dev.colonnade.tests.rows;

import dev.colonnade.Entity;
import dev.colonnade.Lookup;
import dev.colonnade.Query;
import dev.colonnade.World;
import dev.colonnade.annotations.AnyOf;
import dev.colonnade.annotations.Changed;
import dev.colonnade.annotations.Component;
import dev.colonnade.annotations.Ecs;
import dev.colonnade.annotations.Exclusive;
import dev.colonnade.annotations.Maybe;
import dev.colonnade.annotations.Once;
import dev.colonnade.annotations.Read;
import dev.colonnade.annotations.Row;
import dev.colonnade.annotations.Schedule;
import dev.colonnade.annotations.SortedBy;
import dev.colonnade.annotations.Variant;
import dev.colonnade.annotations.With;
import dev.colonnade.annotations.Without;
import dev.colonnade.tests.support.Log;

/** Rows that are interfaces, and what they match. */
final class Components {
  private Components() {}

  @Component
  record Health(int points) {}

  @Component
  record Armour(int plates) {}

  @Component
  record Boss() {}

  @Component
  static final class Brain {}

  @Exclusive
  interface Side {}

  @Component
  enum Guild implements Side {
    MASONS
  }

  interface Identified {
    Entity entity();
  }

  @Row
  interface Living extends Identified {
    MutableHealth health();

    default int points() {
      return health().points();
    }
  }

  @Row
  record Kept(Entity entity, MutableHealth health) {}

  @Row
  interface Whole extends Identified {
    Health copy();

    ArmourView view();

    Boss tag();

    @Read
    Brain object();

    Side family();

    @Variant("spare")
    Armour variant();
  }

  /** Its methods have the names that a cursor might want for itself. */
  @Row
  @With(Health.class)
  interface Partial {
    @Maybe
    Armour row();

    @Maybe
    @Variant("spare")
    ArmourView chunk();

    @Maybe
    Boss matches();

    @Maybe
    Brain object();

    @Maybe
    Side location();
  }

  @Row
  @Without(Brain.class)
  @AnyOf({Boss.class, Armour.class})
  @SortedBy(component = Health.class, field = "points", descending = true)
  interface Ranked {
    Health health();
  }

  @Row
  @Changed(Health.class)
  interface Hurt extends Identified {}

  static final class Probes {
    @Once
    static void hurt(Query<Hurt> rows, Log log) {
      rows.forEach(row -> log.add(row.entity()));
    }

    @Once
    static void strikeBosses(Query<Living> rows, Lookup<Boss> bosses) {
      rows.forEach(
          row -> {
            if (bosses.has(row.entity())) {
              row.health().addPoints(-1);
            }
          });
    }
  }

  @Ecs
  interface Field extends World {
    @Schedule(Probes.class)
    void probe();
  }
}
