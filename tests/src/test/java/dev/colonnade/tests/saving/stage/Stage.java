package dev.colonnade.tests.saving.stage;

import dev.colonnade.Commands;
import dev.colonnade.Entity;
import dev.colonnade.EventReader;
import dev.colonnade.EventWriter;
import dev.colonnade.Lookup;
import dev.colonnade.Query;
import dev.colonnade.Time;
import dev.colonnade.World;
import dev.colonnade.annotations.Component;
import dev.colonnade.annotations.Ecs;
import dev.colonnade.annotations.Event;
import dev.colonnade.annotations.OnAdd;
import dev.colonnade.annotations.Once;
import dev.colonnade.annotations.Resource;
import dev.colonnade.annotations.Row;
import dev.colonnade.annotations.Schedule;
import dev.colonnade.tests.support.Script;
import java.util.List;

/** A world whose systems and hooks use saving, prefabs and posting from inside a step. */
@Ecs(hooks = Stage.Hooks.class)
public interface Stage extends World {
  @Schedule(
      value = {Crew.class, Script.Player.class},
      fixedHz = 10)
  void update(float delta);

  @Component
  record Actor(int lines) {}

  @Component
  record Prop() {}

  @Event
  record Cue(int lines) {}

  @Event
  record Letter(List<CharSequence> words) {}

  /** Not state, like a physics engine: only hooks fill it. */
  @Resource(saved = false)
  final class Wardrobe {
    public int costumes;
  }

  final class Crew {
    @Once
    static void prompt(EventReader<Cue> cues, Query<Speaker> speakers) {
      for (Cue cue : cues) {
        speakers.forEach(speaker -> speaker.actor().addLines(cue.lines() + 1 / cue.lines()));
      }
    }

    @Once
    static void encore(World world, Time time) {
      if (time.tick() % 3 == 0) {
        world.post(posted -> posted.send(new Cue(100)));
        world.post(posted -> posted.spawn(new Prop()));
      }
    }
  }

  @Row
  record Speaker(MutableActor actor) {}

  final class Hooks {
    @OnAdd(Actor.class)
    static void dress(
        Entity self,
        Wardrobe wardrobe,
        Lookup<MutableActor> actors,
        EventWriter<Cue> cues,
        Commands commands) {
      wardrobe.costumes++;
      actors.get(self).addLines(1);
      cues.send(new Cue(5));
      commands.spawn(new Prop());
    }
  }
}
