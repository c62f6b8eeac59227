package dev.colonnade.tests.failures;

import dev.colonnade.Cause;
import dev.colonnade.Commands;
import dev.colonnade.Entity;
import dev.colonnade.EventReader;
import dev.colonnade.EventWriter;
import dev.colonnade.LateCommands;
import dev.colonnade.World;
import dev.colonnade.annotations.Changed;
import dev.colonnade.annotations.Component;
import dev.colonnade.annotations.Ecs;
import dev.colonnade.annotations.Event;
import dev.colonnade.annotations.ForEach;
import dev.colonnade.annotations.Link;
import dev.colonnade.annotations.OnAdd;
import dev.colonnade.annotations.OnDespawn;
import dev.colonnade.annotations.OnRemove;
import dev.colonnade.annotations.Once;
import dev.colonnade.annotations.ParentsFirst;
import dev.colonnade.annotations.Resource;
import dev.colonnade.annotations.Schedule;
import dev.colonnade.annotations.SortedBy;
import dev.colonnade.annotations.Spatial;
import dev.colonnade.annotations.With;
import dev.colonnade.annotations.Without;
import java.util.List;

/** A world with every kind of component, whose systems and hooks give every kind of command. */
@Ecs(include = {Village.Roof.class, Village.Wet.class})
interface Village extends World {
  @Schedule({Chores.class, Bells.class})
  void update();

  @Schedule(Sprouting.class)
  void sprout();

  @Component
  record Place(int number, String name) {}

  @Component
  record Crop(float height) {}

  @Component
  record Roof(long tiles) {}

  @Component(sparse = true)
  record Burning(int ticks, String cause) {}

  @Component(sparse = true)
  record Wet() {}

  @Component(oneFrame = true)
  record Visited() {}

  /** Its remove hook gives a command and throws, while the {@link Storm} rages. */
  @Component(oneFrame = true)
  record Struck() {}

  @Resource(saved = false)
  final class Storm {
    final RuntimeException thunder = new ArithmeticException("thunder");
    boolean rages;
  }

  /** Its hooks give commands. */
  @Component
  record Bell(int note) {}

  @Component
  record Echo(int note) {}

  @Component
  record Deed(List<Entity> fields) {}

  @Component
  record Seed(Entity of) {}

  @Component
  @Spatial(
      cell = 2,
      fields = {"x", "y"})
  record Stall(int x, int y) {}

  @Component
  record Lease(@Link(OnDespawn.CLEAR) Entity tenant, @Link(OnDespawn.DESPAWN) Entity stall) {}

  @Event
  record Harvest(int place) {}

  final class Chores {
    private Chores() {}

    @ForEach
    @Without(Crop.class)
    static void sow(Entity self, Place place, Commands commands) {
      if (place.number() % 9 == 0) {
        commands.set(self, new Crop(1), new Burning(2, "sun"), new Visited());
        commands.setParent(commands.spawn(new Echo(place.number()), new Bell(1)), self);
      } else if (place.number() % 13 == 0) {
        commands.despawn(self);
      }
    }

    @ForEach
    @Changed(Crop.class)
    static void reap(Entity self, Place place, LateCommands late, EventWriter<Harvest> harvests) {
      if (place.number() % 5 == 0) {
        late.remove(self, Crop.class);
        late.spawn(new Echo(0), new Wet());
        harvests.send(new Harvest(place.number()));
      }
    }

    @ForEach
    @With(Burning.class)
    @SortedBy(component = Place.class, field = "number")
    static void quench(Entity self, Commands commands) {
      commands.remove(self, Burning.class);
    }

    @ForEach
    @ParentsFirst
    @With(Echo.class)
    static void fade(Entity self, LateCommands late) {
      late.set(self, new Visited());
    }

    @ForEach
    @With(Struck.class)
    static void mend(LateCommands late) {
      late.spawn(new Roof(1));
    }

    @Once
    static void feast(EventReader<Harvest> harvests, Commands commands) {
      harvests.forEach(harvest -> commands.spawn(new Echo(harvest.place())));
    }
  }

  final class Sprouting {
    private Sprouting() {}

    @ForEach
    static void sprout(Seed seed, Commands commands, LateCommands late) {
      late.copy(commands.copy(seed.of()));
    }
  }

  final class Bells {
    private Bells() {}

    @OnAdd(Bell.class)
    static void ring(Entity self, Bell bell, Cause cause, Commands commands) {
      if (cause != Cause.LOADED && bell.note() > 0) {
        commands.setParent(commands.spawn(new Bell(bell.note() - 1)), self);
        commands.spawn(new Echo(bell.note()));
      }
    }

    @OnRemove(Struck.class)
    static void rumble(Storm storm, Commands commands) {
      if (storm.rages) {
        commands.spawn(new Echo(0));
        throw storm.thunder;
      }
    }

    @OnRemove(Bell.class)
    static void toll(Bell bell, Commands commands) {
      commands.spawn(new Echo(bell.note()));
    }
  }
}
