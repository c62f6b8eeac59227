package dev.colonnade.inspector;

import dev.colonnade.Entity;
import dev.colonnade.Time;
import dev.colonnade.World;
import dev.colonnade.annotations.Changed;
import dev.colonnade.annotations.Component;
import dev.colonnade.annotations.Ecs;
import dev.colonnade.annotations.ForEach;
import dev.colonnade.annotations.Link;
import dev.colonnade.annotations.Once;
import dev.colonnade.annotations.Resource;
import dev.colonnade.annotations.Schedule;
import dev.colonnade.annotations.Without;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** A world with something for every screen. */
@Ecs(
    include = {
      Town.Name.class,
      Town.Purse.class,
      Town.Bag.class,
      Town.Diary.class,
      Town.Follows.class,
      Town.Handle.class,
      Town.Wet.class,
      Town.Mood.class
    })
interface Town extends World {
  @Schedule(Sim.class)
  void update(float delta);

  @Schedule(Paint.class)
  void draw();

  @Component
  record Name(String text) {}

  @Component
  record Position(float x, float y) {}

  @Component
  record Health(int points) {
    public Health {
      if (points > 1000) {
        throw new IllegalArgumentException("Nobody has more than 1000 points.");
      }
    }
  }

  @Component
  record Purse(long coins, byte keys) {}

  record Item(String name, int weight, Entity maker) {}

  @Component
  record Bag(List<Item> items, Map<String, Integer> counts) {}

  @Component
  final class Diary {
    int pages;
    final List<String> lines = new ArrayList<>();
  }

  @Component
  record Follows(@Link Entity leader) {}

  @Component
  record Handle(Thread owner) {}

  @Component
  enum Mood {
    CALM,
    ANGRY
  }

  @Component
  record Stunned() {}

  @Component(sparse = true)
  record Wet() {}

  @Resource
  final class Counters {
    int frames;
    int changes;
    boolean broken;
  }

  final class Sim {
    @ForEach
    @Without(Stunned.class)
    static void walk(MutablePosition position, Time time) {
      position.addX(time.delta());
    }

    @ForEach
    static void look(Position position, Health health) {}

    @ForEach
    @Changed(Health.class)
    static void notice(Health health, Counters counters) {
      if (counters.broken) {
        throw new ArithmeticException("The town is broken.");
      }
      counters.changes++;
    }
  }

  final class Paint {
    @Once
    static void frame(Counters counters) {
      counters.frames++;
    }
  }
}
