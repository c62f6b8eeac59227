package dev.colonnade.tests.prefabs;

import dev.colonnade.Cause;
import dev.colonnade.Commands;
import dev.colonnade.Entity;
import dev.colonnade.Lookup;
import dev.colonnade.Prefabs;
import dev.colonnade.World;
import dev.colonnade.annotations.ByReference;
import dev.colonnade.annotations.Component;
import dev.colonnade.annotations.Default;
import dev.colonnade.annotations.Ecs;
import dev.colonnade.annotations.FormerName;
import dev.colonnade.annotations.OnAdd;
import dev.colonnade.annotations.Resource;
import dev.colonnade.annotations.Schedule;
import dev.colonnade.tests.support.Log;
import dev.colonnade.tests.support.Script;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;

/** A world with a component for each shape of data. */
@Ecs(hooks = Realm.Hooks.class)
interface Realm extends World {
  @Schedule(Script.Player.class)
  void update();

  enum Slot {
    HAND,
    @FormerName("LEGS")
    FEET
  }

  record Vec(float x, float y, float z) {}

  record Pair<A, B>(A first, B second) {}

  record Node(String name, List<Node> below) {}

  record Range(int low, @FormerName("top") int high) {
    public Range {
      if (low > high) {
        throw new IllegalArgumentException("low is above high");
      }
    }
  }

  record Drop(String item, int weight, List<String> notes) {
    @Default static final Drop USUAL = new Drop("coin", 1, new ArrayList<>(List.of("plain")));
  }

  sealed interface Shape {}

  record Circle(float radius, Vec centre) implements Shape {}

  record Point() implements Shape {}

  enum Sides implements Shape {
    THREE,
    FOUR
  }

  /** Like that of libGDX. */
  final class Vector2 {
    float x;
    float y;

    Vector2() {}

    Vector2(float x, float y) {
      this.x = x;
      this.y = y;
    }

    @Override
    public String toString() {
      return x + "," + y;
    }
  }

  /** Not data. */
  final class Texture {
    final String path;

    Texture(String path) {
      this.path = path;
    }
  }

  @Component
  record Box(Vec extents, boolean solid) {}

  @Component
  record Loot(List<Drop> drops) {}

  @Component
  record Zone(Shape shape, List<Range> ranges) {}

  @Component
  record Kit(
      Set<Slot> slots,
      Deque<Integer> queue,
      Optional<Vec> aim,
      Optional<List<Integer>> codes,
      UUID id,
      Long count,
      List<Pair<String, Double>> pairs,
      Node tree,
      List<Shape> shapes) {}

  @Component
  record Stats(
      Map<Slot, Integer> bySlot,
      Map<Integer, String> byLevel,
      Map<String, Vec> byName,
      Map<Vec, Character> byPlace) {}

  @Component
  @SuppressWarnings("ArrayRecordComponent")
  record Plan(int[][] tiles, String[] rows) {}

  @Component
  record Scale(float x, float y, @ByReference Vec pivot, List<String> tags) {
    @Default static final Scale ONE = new Scale(1, 1, new Vec(5, 6, 7), new ArrayList<>());
  }

  @Component
  final class Body {
    static final Vector2 UP = new Vector2(0, 1);

    final Vector2 size = new Vector2(1, 1);
    final List<String> tags = new ArrayList<>(List.of("body"));
    final int[] masks = new int[2];
    Vector2 facing = UP;
    Entity target;
    private int mass = 10;

    int getMass() {
      return mass;
    }

    void setMass(int mass) {
      if (mass <= 0) {
        throw new IllegalArgumentException("mass must be positive");
      }
      this.mass = mass;
    }
  }

  @Component
  @ByReference
  record Heading(float x, float y, List<String> via) {
    public Heading {
      float length = (float) Math.hypot(x, y);
      x /= length;
      y /= length;
    }
  }

  record Armour(@ByReference List<String> shared, List<String> own) {}

  @Component
  record Blueprint(@ByReference List<String> steps, List<Armour> parts) {}

  @Component
  record Sprite(Texture texture, List<Texture> frames) {}

  @Component
  record Atlas(Map<String, Texture> byName, Optional<Texture> spare) {}

  @Component
  record Mould(@ByReference Body body) {}

  @Component
  final class Skin {
    static final Texture BLANK = new Texture("blank.png");

    Texture texture = BLANK;
    Vector2 tint;
  }

  /** Its add hook spawns another entity. */
  @Component
  record Noisy() {}

  /** Its add hook spawns the prefab of that name. */
  @Component
  record Summons(String prefab) {}

  @Resource(saved = false)
  final class Library {
    Prefabs prefabs;
  }

  @Component
  record Named(String text) {}

  @Component
  record Link(Entity to) {}

  @Component
  record Gear(Map<Slot, Entity> worn, @ByReference List<Link> links, Map<Entity, Integer> ranks) {}

  /** Its add hook logs the name of the entity that it refers to, or else null. */
  @Component
  record Watched(Entity other) {}

  final class Hooks {
    private Hooks() {}

    @OnAdd(Summons.class)
    static void summon(Entity self, Summons summons, Library library, Commands commands) {
      commands.set(self, new Link(library.prefabs.spawn(commands, summons.prefab())));
    }

    @OnAdd(Noisy.class)
    static void echo(Entity self, Commands commands, Log log) {
      log.add(self, commands.spawn());
    }

    @OnAdd(Watched.class)
    static void added(Watched watched, Cause cause, Lookup<Named> names, Log log) {
      log.add(names.find(watched.other()), cause);
    }
  }
}
