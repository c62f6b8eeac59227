package dev.colonnade.tests.difference;

import dev.colonnade.Commands;
import dev.colonnade.Entity;
import dev.colonnade.Index;
import dev.colonnade.Links;
import dev.colonnade.Nearby;
import dev.colonnade.Time;
import dev.colonnade.World;
import dev.colonnade.annotations.Changed;
import dev.colonnade.annotations.Component;
import dev.colonnade.annotations.Ecs;
import dev.colonnade.annotations.ForEach;
import dev.colonnade.annotations.Link;
import dev.colonnade.annotations.OnDespawn;
import dev.colonnade.annotations.Once;
import dev.colonnade.annotations.Schedule;
import dev.colonnade.annotations.Spatial;
import java.util.ArrayList;
import java.util.List;

/** A sound game whose state depends on the order of every kind of index, and on links. */
@Ecs
interface Hunt extends World {
  @Schedule(Turns.class)
  void turn();

  @Component
  @Spatial(
      cell = 4,
      fields = {"x", "y"})
  record Spot(float x, float y) {}

  @Component
  record Herd(int number) {}

  @Component
  record Prey(@Link(OnDespawn.REMOVE) Entity animal) {}

  @Component
  record Bond(@Link(OnDespawn.DESPAWN) Entity owner, @Link(OnDespawn.CLEAR) Entity friend) {}

  @Component
  record Seen(List<Entity> others) {}

  final class Turns {
    @Once
    static void breed(Time time, Commands commands, Index<Herd> herds) {
      int tick = (int) time.tick();
      for (int i = 0; i < 4; i++) {
        Entity young =
            commands.spawn(
                new Spot(tick % 5, i), new Herd((tick + i) % 3), new Seen(new ArrayList<>()));
        commands.spawn(new Bond(young, herds.find(new Herd(i % 3))));
      }
    }

    @ForEach
    static void roam(MutableSpot spot, Herd herd) {
      spot.addX(herd.number() - 1f);
    }

    @ForEach
    static void stalk(Entity self, Spot spot, Nearby<Spot> near, Commands commands) {
      commands.set(self, new Prey(near.nearest(spot.x() + 1, spot.y(), 9)));
    }

    @ForEach
    @Changed(Spot.class)
    static void look(
        Entity self,
        Spot spot,
        Herd herd,
        Nearby<Spot> near,
        Index<Herd> herds,
        Links<Prey> hunters,
        Commands commands) {
      List<Entity> others = new ArrayList<>(near.within(spot.x(), spot.y(), 3));
      others.addAll(herds.all(herd));
      others.addAll(hunters.to(self));
      commands.set(self, new Seen(others));
      if (hunters.to(self).size() > 2) {
        commands.despawn(self);
      }
    }
  }
}
