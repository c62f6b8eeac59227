package dev.colonnade.tests.synccheck;

import dev.colonnade.Commands;
import dev.colonnade.Entity;
import dev.colonnade.EventReader;
import dev.colonnade.EventWriter;
import dev.colonnade.LateCommands;
import dev.colonnade.Time;
import dev.colonnade.World;
import dev.colonnade.annotations.*;
import dev.colonnade.annotations.Changed;
import dev.colonnade.annotations.Component;
import dev.colonnade.annotations.Ecs;
import dev.colonnade.annotations.Event;
import dev.colonnade.annotations.ForEach;
import dev.colonnade.annotations.MainThread;
import dev.colonnade.annotations.OnAdd;
import dev.colonnade.annotations.Once;
import dev.colonnade.annotations.Read;
import dev.colonnade.annotations.Resource;
import dev.colonnade.annotations.Schedule;
import dev.colonnade.annotations.With;
import dev.colonnade.tests.support.Rendezvous;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.concurrent.atomic.AtomicInteger;

/**
 * Every system of {@link Faults} breaks rollback in its own way. Tests switch on those they want.
 */
@Ecs
interface Game extends World {
  @Schedule({Before.class, Faults.class, Remembering.class, After.class})
  void tick();

  @Schedule(Drawing.class)
  void draw();

  AtomicInteger COUNTER = new AtomicInteger();

  @Component
  record Position(int x) {}

  @Component
  record Health(int points) {}

  @Component
  record Scratch(int value) {}

  @Component
  record Spark(int heat) {}

  @Component
  record Cursed() {}

  @Component
  record Handle(Thread thread) {}

  @Component
  final class Cache {
    int shown;
    transient int hidden;
  }

  @Event
  record Hit(int damage) {}

  @Resource
  final class Score {
    int points;
  }

  @Resource(saved = false)
  final class Luck {
    final Random random = new Random(1);
  }

  final class Before {
    @ForEach
    static void move(MutablePosition p) {
      p.addX(1);
    }

    @Once
    static void churn(Time time, Commands commands, LateCommands late) {
      commands.spawn(new Spark((int) time.tick()));
      late.spawn(new Spark(-1));
    }

    @Once
    static void postGrowth(World world) {
      world.post(w -> w.resource(Score.class).points++);
    }
  }

  final class Faults {
    @ForEach
    static void gamble(MutableHealth health, Luck luck) {
      health.addPoints(luck.random.nextInt(1000));
    }

    @ForEach
    static void count(MutableHealth health, Time time) {
      if (time.tick() >= 3) {
        health.points(COUNTER.incrementAndGet());
      }
    }

    @ForEach
    static void scribble(MutableScratch scratch) {
      scratch.value(COUNTER.incrementAndGet());
    }

    @ForEach
    static void passOn(Scratch scratch, MutableHealth health) {
      health.points(scratch.value());
    }

    @ForEach
    static void wipe(MutableScratch scratch) {
      scratch.value(0);
    }

    @ForEach
    static void scribbleAgain(MutableScratch scratch) {
      scratch.value(COUNTER.incrementAndGet());
    }

    @Once
    static void spawnSometimes(Commands commands) {
      if (COUNTER.incrementAndGet() == 2) {
        commands.spawn(new Spark(77));
      }
    }

    @ForEach
    @With(Health.class)
    static void healLate(Entity self, LateCommands late) {
      late.set(self, new Health(COUNTER.incrementAndGet()));
    }

    @ForEach
    @With(Health.class)
    static void curse(Entity self, Commands commands) {
      commands.set(self, new Cursed());
    }

    @OnAdd(Cursed.class)
    static void onCursed(Score score) {
      score.points += COUNTER.incrementAndGet();
    }

    @Once
    static void strike(EventWriter<Hit> hits) {
      hits.send(new Hit(COUNTER.incrementAndGet()));
    }

    @Once
    static void postCaptured(World world) {
      int bonus = COUNTER.incrementAndGet();
      world.post(w -> w.resource(Score.class).points += bonus);
    }

    @ForEach
    static void useTransient(Cache cache) {
      cache.shown = ++cache.hidden;
    }

    @ForEach
    static void touch(MutableHealth health) {
      if (COUNTER.incrementAndGet() == 1) {
        health.points(health.points());
      }
    }

    @ForEach(parallel = true)
    static void race(MutablePosition p, @Read Rendezvous rendezvous) {
      if (COUNTER.incrementAndGet() > 2 * SyncCheckTest.CROWD) {
        rendezvous.arrive();
      }
      p.addX(Thread.currentThread().getName().startsWith("colonnade") ? 2 : 1);
    }
  }

  final class Remembering {
    private final List<Entity> greeted = new ArrayList<>();

    /** Only the first run differs: every later one finds the entity in the list. */
    @ForEach
    void greet(Entity self, MutableHealth health) {
      if (!greeted.contains(self)) {
        greeted.add(self);
        health.addPoints(5);
      }
    }
  }

  final class After {
    @Once
    static void tally(EventReader<Hit> hits, Score score) {
      hits.forEach(hit -> score.points += hit.damage());
    }

    @ForEach
    @Changed(Health.class)
    static void flinch(Health health) {}

    @ForEach
    static void follow(Health health, MutablePosition p) {
      p.addX(health.points());
    }

    @ForEach
    static void cool(Entity self, Spark spark, Time time, Commands commands) {
      if (spark.heat() < time.tick() - 1) {
        commands.despawn(self);
      }
    }
  }

  final class Drawing {
    @ForEach
    @MainThread
    static void shake(MutablePosition p) {
      p.addX(COUNTER.incrementAndGet());
    }
  }
}
