package tour.client;

import dev.colonnade.*;
import dev.colonnade.annotations.*;
import tour.parts.*;
import tour.rules.*;

/** A Java program that is compiled without the option, against the Kotlin one. */
public class Client {
  static final class Push {
    @ForEach
    static void push(MutableBody body, Speed speed, Mood mood) {
      body.addAtX(10 * speed.dx());
    }
  }

  @Ecs
  interface Arena extends World {
    @Schedule({Motion.class, Combat.class, Report.class, Push.class})
    void update(float delta);
  }

  public static void main(String[] args) {
    try (Arena arena = ChunkedArena.create()) {
      Entity entity = arena.spawn(new Body(new Vec(), true, null), new Speed(1, null), Calm.INSTANCE);
      arena.update(1);
      System.out.println(arena.get(entity, Body.class));
    }
  }
}
