package dev.colonnade.tests.hooks;

import dev.colonnade.Commands;
import dev.colonnade.Entity;
import dev.colonnade.EventReader;
import dev.colonnade.EventWriter;
import dev.colonnade.Lookup;
import dev.colonnade.World;
import dev.colonnade.annotations.Component;
import dev.colonnade.annotations.Ecs;
import dev.colonnade.annotations.Event;
import dev.colonnade.annotations.ForEach;
import dev.colonnade.annotations.ForEachChunk;
import dev.colonnade.annotations.Maybe;
import dev.colonnade.annotations.OnAdd;
import dev.colonnade.annotations.OnRemove;
import dev.colonnade.annotations.OnReplace;
import dev.colonnade.annotations.Once;
import dev.colonnade.annotations.Schedule;
import dev.colonnade.tests.support.Log;
import dev.colonnade.tests.support.Script;
import java.util.function.BiConsumer;

final class Components {
  private Components() {}

  /** Has add and remove hooks. */
  @Component
  record Body(int id) {}

  /** Has all three hooks. */
  @Component
  record Paint(int colour) {}

  @Component
  record Label(String text) {}

  @Component
  static final class Socket {}

  /** Does what the test wants when it is added or removed. */
  @Component(saved = false)
  record Trap(BiConsumer<Entity, Commands> added, BiConsumer<Entity, Commands> removed) {
    static Trap onAdd(BiConsumer<Entity, Commands> added) {
      return new Trap(added, (self, commands) -> {});
    }

    static Trap onRemove(BiConsumer<Entity, Commands> removed) {
      return new Trap((self, commands) -> {}, removed);
    }
  }

  @Component
  record Bell() {}

  @Event
  record Rang(String label, int body) {}

  static final class Tracking {
    @OnAdd(Body.class)
    static void added(Body body, Log log) {
      log.add("+body " + body.id());
    }

    @OnRemove(Body.class)
    static void removed(Body body, Log log) {
      log.add("-body " + body.id());
    }

    @OnAdd(Paint.class)
    static void painted(Paint paint, Log log) {
      log.add("+paint " + paint.colour());
    }

    @OnReplace(Paint.class)
    static void repainted(Paint old, Log log) {
      log.add("~paint " + old.colour());
    }

    @OnRemove(Paint.class)
    static void stripped(Paint old, Log log) {
      log.add("-paint " + old.colour());
    }

    @OnAdd(Socket.class)
    static void opened(Socket socket, Log log) {
      log.add("+socket", socket);
    }

    @OnRemove(Socket.class)
    static void closed(Socket socket, Log log) {
      log.add("-socket", socket);
    }

    @OnAdd(Trap.class)
    static void armed(Entity self, Trap trap, Commands commands) {
      trap.added().accept(self, commands);
    }

    @OnRemove(Trap.class)
    static void sprung(Entity self, Trap trap, Commands commands) {
      trap.removed().accept(self, commands);
    }
  }

  /** Hooks in a system class, on its instance. */
  static final class Ringing {
    int rings;

    @OnAdd(Bell.class)
    void ring(Entity self, @Maybe Label label, Lookup<Body> bodies, EventWriter<Rang> out) {
      rings++;
      out.send(
          new Rang(
              label == null ? null : label.text(), bodies.has(self) ? bodies.get(self).id() : -1));
    }

    @Once
    void hear(EventReader<Rang> in, Log log) {
      in.forEach(log::add);
    }
  }

  static final class Editing {
    @ForEach
    static void setter(MutableBody body, MutablePaint paint) {
      body.addId(1);
      paint.set(new Paint(paint.colour() + 1));
    }

    @ForEachChunk
    static void columns(BodyColumns bodies) {
      bodies.id()[0]++;
    }
  }

  @Ecs(hooks = Tracking.class)
  interface Hooked extends World {
    @Schedule(Script.Player.class)
    void play();

    @Schedule(Ringing.class)
    void listen();

    @Schedule(Editing.class)
    void edit();
  }
}
