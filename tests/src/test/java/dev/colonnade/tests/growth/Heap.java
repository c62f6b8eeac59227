package dev.colonnade.tests.growth;

import dev.colonnade.Commands;
import dev.colonnade.ComponentKey;
import dev.colonnade.Entity;
import dev.colonnade.Snapshot;
import dev.colonnade.World;
import dev.colonnade.annotations.Component;
import dev.colonnade.annotations.Ecs;
import dev.colonnade.annotations.OnAdd;
import dev.colonnade.tests.support.Internals;
import dev.colonnade.tests.support.Layout;
import java.io.OutputStream;
import java.lang.ref.Reference;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/**
 * Measures the real heap, in a small JVM of its own. It prints a line of {@code name=value} for
 * each figure.
 */
final class Heap {
  @Component
  record Body(float x, float y, float dx, float dy) {}

  @Component
  record Mark() {}

  @Component
  record Loop(int round) {}

  @Component
  record Fork(int round) {}

  @Component
  record Brood() {}

  static final class Endless {
    private Endless() {}

    @OnAdd(Loop.class)
    static void loop(Entity self, Loop loop, Commands commands) {
      commands.set(self, new Loop(loop.round() + 1));
    }

    @OnAdd(Fork.class)
    static void fork(Entity self, Fork fork, Commands commands) {
      commands.set(self, new Fork(fork.round() + 1));
      commands.remove(self, Mark.class);
      commands.remove(self, Body.class);
    }

    @OnAdd(Brood.class)
    static void breed(Commands commands) {
      commands.spawn(new Brood());
    }
  }

  @Ecs(hooks = Endless.class)
  interface Game extends World {}

  private final Layout layout;

  private Heap(Layout layout) {
    this.layout = layout;
  }

  public static void main(String[] arguments) {
    Heap heap = new Heap(Layout.valueOf(arguments[0]));
    heap.variants(10);
    print("fewVariants", retained(() -> heap.variants(800)));
    print("manyVariants", retained(() -> heap.variants(8000)));
    heap.snapshots();
    heap.archetypes();
    heap.cascades();
    heap.outOfMemory();
  }

  /** Each variant is in two archetypes, whose chunks are far apart. */
  private Game variants(int count) {
    Game world = layout.create(Game.class);
    for (int i = 0; i < 2 * count; i++) {
      Object value = world.variant(Body.class, "v" + i % count).of(new Body(i, 0, 0, 0));
      world.set(
          world.spawn(value),
          i < count ? new Mark() : world.variant(Mark.class, "m" + i).of(new Mark()));
    }
    return world;
  }

  private void snapshots() {
    Game world = layout.create(Game.class);
    world.spawnMany(5000, new Body(0, 0, 0, 0));
    print("newSnapshot", retained(world::snapshot));
    print(
        "reusedSnapshot",
        retained(
            () -> {
              Game other = layout.create(Game.class);
              List<Entity> crowd = other.spawnMany(60_000, new Body(0, 0, 0, 0));
              other.setParent(crowd.get(59_999), crowd.get(0));
              Snapshot snapshot = other.snapshot();
              other.clear();
              other.trim();
              for (int i = 0; i < 40; i++) {
                other.spawnMany(5000, other.variant(Body.class, "v" + i).of(new Body(0, 0, 0, 0)));
                other.snapshot(snapshot);
                other.clear();
              }
              other.trim();
              return snapshot;
            }));
  }

  private void archetypes() {
    long[] reported = new long[1];
    print(
        "archetypes",
        retained(
            () -> {
              Game world = layout.create(Game.class);
              List<ComponentKey<Mark>> marks =
                  IntStream.range(0, 13).mapToObj(i -> world.variant(Mark.class, "m" + i)).toList();
              for (int set = 0; set < 1 << marks.size(); set++) {
                List<Object> values = new ArrayList<>(List.of(new Body(0, 0, 0, 0)));
                for (int i = 0; i < marks.size(); i++) {
                  if ((set >> i & 1) != 0) {
                    values.add(marks.get(i).of(new Mark()));
                  }
                }
                Entity entity = world.spawn(values.toArray());
                world.remove(entity, set % 2 == 0 ? world.component("Body") : marks.get(0));
                world.despawn(entity);
              }
              reported[0] = world.stats().bytes();
              return world;
            }));
    print("reportedArchetypes", reported[0]);
  }

  private void cascades() {
    int refused = 0;
    for (Object start : List.of(new Loop(0), new Fork(0), new Brood())) {
      Game world = layout.create(Game.class);
      world.spawnMany(300_000);
      try {
        world.spawn(start);
      } catch (IllegalStateException e) {
        refused += e.getMessage().contains("endless cascade") ? 1 : 0;
      }
      Internals.checkInvariants(world);
    }
    print("refusedCascades", refused);
  }

  private void outOfMemory() {
    Game world = layout.create(Game.class);
    world.spawnMany(1000, new Mark());
    try {
      world.spawnMany(
          7_000_000,
          new Body(0, 0, 0, 0),
          world.variant(Body.class, "more").of(new Body(0, 0, 0, 0)));
    } catch (OutOfMemoryError expected) {
      Internals.checkInvariants(world);
      world.save(OutputStream.nullOutputStream());
      print("survivors", world.entityCount());
    }
  }

  private static long retained(Supplier<Object> maker) {
    long before = used();
    Object made = maker.get();
    try {
      return used() - before;
    } finally {
      Reference.reachabilityFence(made);
    }
  }

  private static long used() {
    System.gc();
    return Runtime.getRuntime().totalMemory() - Runtime.getRuntime().freeMemory();
  }

  private static void print(String name, long value) {
    System.out.println(name + "=" + value);
  }
}
