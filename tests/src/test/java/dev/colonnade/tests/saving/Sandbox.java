package dev.colonnade.tests.saving;

import dev.colonnade.Commands;
import dev.colonnade.Entity;
import dev.colonnade.EventReader;
import dev.colonnade.EventWriter;
import dev.colonnade.Lookup;
import dev.colonnade.Time;
import dev.colonnade.World;
import dev.colonnade.annotations.Added;
import dev.colonnade.annotations.Changed;
import dev.colonnade.annotations.Ecs;
import dev.colonnade.annotations.Every;
import dev.colonnade.annotations.ForEach;
import dev.colonnade.annotations.OnAdd;
import dev.colonnade.annotations.OnRemove;
import dev.colonnade.annotations.Once;
import dev.colonnade.annotations.Schedule;
import dev.colonnade.annotations.With;
import dev.colonnade.annotations.Without;
import dev.colonnade.tests.saving.Parts.Flash;
import dev.colonnade.tests.saving.Parts.Frozen;
import dev.colonnade.tests.saving.Parts.Health;
import dev.colonnade.tests.saving.Parts.Hit;
import dev.colonnade.tests.saving.Parts.Label;
import dev.colonnade.tests.saving.Parts.Log;
import dev.colonnade.tests.saving.Parts.Mood;
import dev.colonnade.tests.saving.Parts.Position;
import dev.colonnade.tests.saving.Parts.Rules;
import dev.colonnade.tests.saving.Parts.Score;
import dev.colonnade.tests.saving.Parts.Tracked;

/** A world whose future depends on every kind of state that a snapshot or a recording must hold. */
@Ecs(include = Position.class, hooks = Sandbox.Hooks.class)
interface Sandbox extends World {
  @Schedule(
      value = {Watch.class, Play.class, Count.class},
      fixedHz = 50)
  void update(float delta);

  @Schedule(Draw.class)
  void draw();

  /** Runs before {@link Play}, so changes and events wait for it between steps. */
  final class Watch {
    @ForEach
    @Changed(Health.class)
    static void changed(HealthView health, Score score) {
      score.total += health.points();
    }

    @ForEach
    @Added(Position.class)
    static void added(Score score) {
      score.total += 1_000;
    }

    @ForEach
    @With(Flash.class)
    static void flashed(Score score) {
      score.total += 7;
    }

    @Once
    static void hits(EventReader<Hit> hits, Lookup<MutableHealth> healths) {
      for (Hit hit : hits) {
        if (healths.has(hit.victim())) {
          healths.get(hit.victim()).addPoints(-hit.damage());
        }
      }
    }
  }

  final class Play {
    @ForEach
    @Without(Frozen.class)
    static void move(MutablePosition position, Rules rules, Time time) {
      position.addX(rules.level() * time.delta());
    }

    @ForEach
    @Every(seconds = 0.07f)
    static void bleed(Entity self, Health health, Time time, EventWriter<Hit> hits) {
      hits.send(new Hit(self, 1 + (int) (time.delta() * 100) + health.points() % 3));
    }

    @ForEach
    static void respawn(Entity self, Health health, Time time, Commands commands) {
      if (health.points() <= 0) {
        commands.despawn(self);
        commands.spawn(
            new Health(20 + (int) (time.tick() % 30)),
            new Position((float) time.elapsed(), 0),
            new Flash());
      }
    }
  }

  /** An instance with a codec, which makes it state. */
  final class Count {
    int steps;

    @Once
    void count(Score score) {
      score.total += ++steps;
    }
  }

  final class Draw {
    @Once
    static void draw(Time time, EventReader<Hit> hits, Score score) {
      score.total += time.tick() + (int) (time.alpha() * 100);
      hits.forEach(hit -> score.total += hit.damage());
    }
  }

  final class Hooks {
    @OnAdd(Tracked.class)
    static void added(Tracked tracked, Lookup<Tracked> others, Log log) {
      log.lines.add(
          "add " + tracked.number() + (others.has(tracked.partner()) ? " with partner" : ""));
      if (log.failOnAdd) {
        throw new ArithmeticException("hook");
      }
    }

    @OnRemove(Tracked.class)
    static void removed(Tracked tracked, Log log, Commands commands) {
      log.lines.add("remove " + tracked.number());
      commands.spawn(new Label("wreck", Mood.CALM));
    }
  }
}
