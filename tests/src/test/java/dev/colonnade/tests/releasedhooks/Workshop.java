package dev.colonnade.tests.releasedhooks;

import dev.colonnade.Commands;
import dev.colonnade.Entity;
import dev.colonnade.LateCommands;
import dev.colonnade.Snapshot;
import dev.colonnade.Time;
import dev.colonnade.World;
import dev.colonnade.annotations.Component;
import dev.colonnade.annotations.Ecs;
import dev.colonnade.annotations.Every;
import dev.colonnade.annotations.ForEach;
import dev.colonnade.annotations.OnAdd;
import dev.colonnade.annotations.OnRemove;
import dev.colonnade.annotations.OnReplace;
import dev.colonnade.annotations.Once;
import dev.colonnade.annotations.Resource;
import dev.colonnade.annotations.RunIf;
import dev.colonnade.annotations.Schedule;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.util.ArrayList;
import java.util.List;

/**
 * A program that logs each hook that fires and each delta that it gets. Release 0.1.0 wrote the
 * expected log, so what it does must never change.
 */
@Ecs(hooks = Workshop.Hooks.class)
interface Workshop extends World {
  @Schedule({Timers.class, Chores.class})
  void update(float delta);

  @Schedule(value = Timers.class, fixedHz = 4, maxSteps = 3)
  void simulate(float delta);

  /** It has add and remove hooks. */
  @Component
  record Tool(int size) {}

  /** It has a replace hook too. */
  @Component
  record Paint(int coats) {}

  /** Its hooks give commands. */
  @Component
  record Crate(int depth) {}

  @Component(oneFrame = true)
  record Knock() {}

  @Resource(saved = false)
  final class Log {
    final List<String> lines = new ArrayList<>();
    boolean open = true;

    void add(String what, Entity entity, int value) {
      lines.add("  " + what + " " + entity + " " + value);
    }

    void add(String what, Time time) {
      lines.add("  " + what + " " + time);
    }

    void call(String name, Runnable call) {
      lines.add(name);
      call.run();
    }
  }

  /** Returns the log. */
  static List<String> play(Workshop world) {
    Log log = world.resource(Log.class);
    changeEntities(world, log);
    passTime(world, log);
    replaceContents(world, log);
    return log.lines;
  }

  private static void changeEntities(Workshop world, Log log) {
    Entity bench = world.spawn(new Tool(1), new Paint(1));
    log.call("set equal values", () -> world.set(bench, new Tool(1), new Paint(1)));
    log.call("set other values", () -> world.set(bench, new Paint(2), new Tool(2)));
    log.call("remove", () -> world.remove(bench, Paint.class));
    log.call("start a cascade", () -> world.set(bench, new Crate(2)));
    log.call("despawn a tree", () -> world.despawn(bench));
    log.call("spawnMany", () -> world.spawnMany(2, new Tool(3)));
    log.call("spawnEach", () -> world.spawnEach(2, i -> new Object[] {new Tool(4 + i)}));
    log.call("set all", () -> world.select(Tool.class).set(new Tool(4)));
    log.call("add to all", () -> world.select(Tool.class).set(new Paint(5)));
    log.call("remove from all", () -> world.select().remove(Paint.class));
    log.call("commands", () -> world.update(0));
    log.call("despawn all", () -> world.select(Tool.class).despawn());
  }

  private static void passTime(Workshop world, Log log) {
    Runnable frames =
        () -> {
          for (float delta : new float[] {0.3f, 0.45f, 1.7f}) {
            world.update(delta);
            world.simulate(delta);
          }
        };
    log.call("frames", frames);
    log.open = false;
    log.call("frames while the condition is false", frames);
    log.open = true;
    world.systems().disable("Timers.chime");
    log.call("frames while one is off", frames);
    world.systems().enable("Timers.chime");
    log.call("frames", frames);
  }

  private static void replaceContents(Workshop world, Log log) {
    Entity kept = world.spawn(new Tool(6), new Crate(1));
    Snapshot snapshot = world.snapshot();
    ByteArrayOutputStream file = new ByteArrayOutputStream();
    world.save(file);
    log.call("despawn", () -> world.despawn(kept));
    log.call("spawn", () -> world.spawn(new Tool(7)));
    log.call("frame", () -> world.update(0.9f));
    log.call("restore", () -> world.restore(snapshot));
    log.call("frame", () -> world.update(0.9f));
    log.call("load", () -> world.load(new ByteArrayInputStream(file.toByteArray())));
    log.call("frame", () -> world.update(0.9f));
    log.call("clear", world::clear);
    log.call("merge", () -> world.merge(new ByteArrayInputStream(file.toByteArray())));
    log.call("close", world::close);
  }

  final class Timers {
    private Timers() {}

    static boolean isOpen(Log log, Time time) {
      log.add("asked", time);
      return log.open;
    }

    @Once
    @Every(seconds = 1)
    static void chime(Log log, Time time) {
      log.add("chime", time);
    }

    @Once
    @Every(seconds = 0.7f)
    @RunIf("isOpen")
    static void serve(Log log, Time time) {
      log.add("serve", time);
    }
  }

  final class Chores {
    private Chores() {}

    @ForEach
    static void sharpen(Entity self, Tool tool, Commands commands, LateCommands late) {
      commands.set(self, new Knock(), new Paint(tool.size()));
      late.set(self, new Tool(tool.size() + 1));
    }

    @ForEach
    static void listen(Entity self, Knock unused, Tool tool, Log log) {
      log.add("knock", self, tool.size());
    }
  }

  final class Hooks {
    private Hooks() {}

    @OnAdd(Tool.class)
    static void addTool(Entity self, Tool tool, Log log) {
      log.add("add Tool", self, tool.size());
    }

    @OnRemove(Tool.class)
    static void removeTool(Entity self, Tool tool, Log log) {
      log.add("remove Tool", self, tool.size());
    }

    @OnAdd(Paint.class)
    static void addPaint(Entity self, Paint paint, Log log) {
      log.add("add Paint", self, paint.coats());
    }

    @OnReplace(Paint.class)
    static void replacePaint(Entity self, Paint paint, Log log) {
      log.add("replace Paint", self, paint.coats());
    }

    @OnRemove(Paint.class)
    static void removePaint(Entity self, Paint paint, Log log) {
      log.add("remove Paint", self, paint.coats());
    }

    @OnAdd(Crate.class)
    static void addCrate(Entity self, Crate crate, Log log, Commands commands) {
      log.add("add Crate", self, crate.depth());
      for (int i = 0; i < crate.depth(); i++) {
        commands.setParent(commands.spawn(new Crate(crate.depth() - 1)), self);
      }
    }

    @OnRemove(Crate.class)
    static void removeCrate(Entity self, Crate crate, Log log, Commands commands) {
      log.add("remove Crate", self, crate.depth());
      if (crate.depth() == 2) {
        commands.spawn(new Paint(0));
      }
    }

    @OnRemove(Knock.class)
    static void removeKnock(Entity self, Log log) {
      log.add("remove Knock", self, 0);
    }
  }
}
