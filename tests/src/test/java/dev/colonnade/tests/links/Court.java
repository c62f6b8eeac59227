package dev.colonnade.tests.links;

import dev.colonnade.Cause;
import dev.colonnade.Commands;
import dev.colonnade.Entity;
import dev.colonnade.Links;
import dev.colonnade.World;
import dev.colonnade.annotations.Changed;
import dev.colonnade.annotations.Component;
import dev.colonnade.annotations.Ecs;
import dev.colonnade.annotations.ForEach;
import dev.colonnade.annotations.Link;
import dev.colonnade.annotations.OnAdd;
import dev.colonnade.annotations.OnDespawn;
import dev.colonnade.annotations.OnRemove;
import dev.colonnade.annotations.Schedule;
import dev.colonnade.tests.support.Log;
import dev.colonnade.tests.support.Script;

/** A component for each policy of links. */
@Ecs(hooks = Court.Witness.class)
interface Court extends World {
  @Schedule(Script.Player.class)
  void play();

  @Schedule(Watching.class)
  void watch();

  @Component
  record Memory(@Link Entity of) {}

  @Component
  record Aim(@Link(OnDespawn.CLEAR) Entity at, int power) {}

  @Component(sparse = true)
  record Leash(@Link(OnDespawn.REMOVE) Entity to) {}

  @Component
  record Vassal(@Link(OnDespawn.DESPAWN) Entity lord) {}

  @Component
  record Treaty(@Link(OnDespawn.DESPAWN) Entity a, @Link(OnDespawn.DESPAWN) Entity b, int trust) {}

  record Seal(@Link(OnDespawn.CLEAR) Entity keeper) {}

  @Component
  record Oath(Seal seal) {}

  @Component
  record Mixed(
      @Link Entity kept,
      @Link(OnDespawn.CLEAR) Entity cleared,
      @Link(OnDespawn.REMOVE) Entity needed) {}

  /** Its remove hook logs its vassals, and despawns the entity that it names. */
  @Component
  record Herald(Entity next) {}

  final class Witness {
    private Witness() {}

    @OnAdd(Aim.class)
    static void aimed(Aim aim, Cause cause, Log log) {
      if (cause == Cause.REPLACED) {
        log.add("now " + aim.at());
      }
    }

    @OnRemove(Aim.class)
    static void lowered(Aim aim, Cause cause, Log log) {
      log.add(cause + " " + aim.at());
    }

    @OnRemove(Leash.class)
    static void freed(Entity self, Cause cause, Log log) {
      log.add(cause + " leash " + self.index());
    }

    @OnRemove(Treaty.class)
    static void ended(Treaty treaty, Cause cause, Log log) {
      log.add(cause + " treaty " + treaty.trust());
    }

    @OnRemove(Herald.class)
    static void announce(
        Entity self, Herald herald, Links<Vassal> vassals, Commands commands, Log log) {
      log.add(vassals.to(self));
      commands.despawn(herald.next());
    }
  }

  final class Watching {
    private Watching() {}

    @ForEach
    @Changed(Oath.class)
    static void changed(Entity self, Log log) {
      log.add(self);
    }
  }
}
