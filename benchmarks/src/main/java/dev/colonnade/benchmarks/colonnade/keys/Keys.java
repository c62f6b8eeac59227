package dev.colonnade.benchmarks.colonnade.keys;

import dev.colonnade.Entity;
import dev.colonnade.Index;
import dev.colonnade.Links;
import dev.colonnade.Lookup;
import dev.colonnade.World;
import dev.colonnade.annotations.Component;
import dev.colonnade.annotations.Ecs;
import dev.colonnade.annotations.ForEach;
import dev.colonnade.annotations.Link;
import dev.colonnade.annotations.OnDespawn;
import dev.colonnade.annotations.Once;
import dev.colonnade.annotations.Resource;
import dev.colonnade.annotations.Schedule;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;

/** Units on tiles, each with a target. In each step 1% of them change, and a question is asked. */
public final class Keys {
  private Keys() {}

  /** Where a unit stands. */
  @Component
  public record Tile(int x, int y) {}

  /** Whom it follows. */
  @Component
  public record Target(@Link Entity unit) {}

  /** Whom it serves. */
  @Component
  public record Lord(@Link(OnDespawn.DESPAWN) Entity unit) {}

  /** The systems' own state. */
  @Resource(saved = false)
  public static final class Units {
    /** The sum of all answers. */
    public long answers;

    private final List<Entity> all = new ArrayList<>();
    private final SplittableRandom random = new SplittableRandom(1);
    private int side;

    /** Spawns the units, about one to a tile and one to a target. */
    public void spawn(World world, int count) {
      side = (int) Math.sqrt(count);
      all.addAll(world.spawnEach(count, i -> new Object[] {anyTile(), new Target(Entity.NONE)}));
      all.forEach(unit -> world.set(unit, new Target(any())));
    }

    int changesPerStep() {
      return all.size() / 100;
    }

    Entity any() {
      return all.get(random.nextInt(all.size()));
    }

    Tile anyTile() {
      return new Tile(random.nextInt(side), random.nextInt(side));
    }
  }

  /** What the two worlds share. */
  public interface Steps extends World {
    /** Moves some units, and asks who is on a tile. */
    void byValue();

    /** Gives some units a new target, and asks who follows a unit. */
    void byLink();
  }

  /** The world that asks indexes. */
  @Ecs
  public interface Indexed extends Steps {
    @Override
    @Schedule({Moving.class, AskingAnIndex.class})
    void byValue();

    @Override
    @Schedule({Aiming.class, AskingLinks.class})
    void byLink();
  }

  /** The world that fills a map in each step. */
  @Ecs
  public interface Mapped extends Steps {
    @Override
    @Schedule({Moving.class, MappingTiles.class})
    void byValue();

    @Override
    @Schedule({Aiming.class, MappingTargets.class})
    void byLink();
  }

  static final class Moving {
    private Moving() {}

    @Once
    static void move(Units units, Lookup<MutableTile> tiles) {
      for (int i = 0; i < units.changesPerStep(); i++) {
        tiles.get(units.any()).set(units.anyTile());
      }
    }
  }

  static final class Aiming {
    private Aiming() {}

    @Once
    static void aim(Units units, Lookup<MutableTarget> targets) {
      for (int i = 0; i < units.changesPerStep(); i++) {
        targets.get(units.any()).unit(units.any());
      }
    }
  }

  static final class AskingAnIndex {
    private AskingAnIndex() {}

    @Once
    static void ask(Units units, Index<Tile> tiles) {
      units.answers += tiles.all(units.anyTile()).size();
    }
  }

  static final class AskingLinks {
    private AskingLinks() {}

    @Once
    static void ask(Units units, Links<Target> followers) {
      units.answers += followers.to(units.any()).size();
    }
  }

  static final class MappingTiles {
    private final Map<Tile, List<Entity>> map = new HashMap<>();

    @Once
    void clear() {
      map.clear();
    }

    @ForEach
    void fill(Entity self, Tile tile) {
      map.computeIfAbsent(tile, unused -> new ArrayList<>(2)).add(self);
    }

    @Once
    void ask(Units units) {
      units.answers += map.getOrDefault(units.anyTile(), List.of()).size();
    }
  }

  static final class MappingTargets {
    private final Map<Entity, List<Entity>> map = new HashMap<>();

    @Once
    void clear() {
      map.clear();
    }

    @ForEach
    void fill(Entity self, Target target) {
      map.computeIfAbsent(target.unit(), unused -> new ArrayList<>(2)).add(self);
    }

    @Once
    void ask(Units units) {
      units.answers += map.getOrDefault(units.any(), List.of()).size();
    }
  }
}
