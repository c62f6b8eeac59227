package dev.colonnade.tests.entities;

import dev.colonnade.Entity;
import dev.colonnade.EventReader;
import dev.colonnade.World;
import dev.colonnade.annotations.Component;
import dev.colonnade.annotations.Ecs;
import dev.colonnade.annotations.Event;
import dev.colonnade.annotations.ForEach;
import dev.colonnade.annotations.ForEachChunk;
import dev.colonnade.annotations.Maybe;
import dev.colonnade.annotations.Once;
import dev.colonnade.annotations.Resource;
import dev.colonnade.annotations.Row;
import dev.colonnade.annotations.Schedule;
import dev.colonnade.annotations.SortedBy;
import dev.colonnade.tests.support.Log;
import dev.colonnade.tests.support.Script;
import java.lang.ref.WeakReference;

final class Components {
  private Components() {}

  @Component
  record Mass(int kilos) {}

  @Component
  record Name(String text) {}

  @Component
  record Marked() {}

  @Component
  record Follows(Entity leader, int distance) {}

  @Component
  record Holder(Object held) {}

  @Component(saved = false)
  record Scratch(int value) {}

  @Component
  static final class Handle {}

  @Component
  static final class Counter {
    // This could be anything, so the class is not data.
    Object owner;

    int count;
  }

  @Component
  enum Team {
    RED,
    BLUE
  }

  @Resource
  record Level(int number) {}

  @Event
  record Parcel(Object content) {}

  @Row
  record Weighed(Entity entity, Mass mass) {}

  static final class Carrying {
    @ForEach
    @SortedBy(component = Mass.class, field = "kilos")
    static void weigh(Entity self, @Maybe Holder holder, @Maybe Handle handle, Log log) {
      log.add(self);
    }

    @ForEachChunk
    static void columns(HolderColumns holders, Log log) {
      log.add(new WeakReference<>(holders.held()));
    }

    @Once
    static void receive(EventReader<Parcel> parcels) {}
  }

  @Ecs(include = Level.class)
  interface Things extends World {
    @Schedule({Script.Player.class, Carrying.class})
    void play(float delta);
  }
}
