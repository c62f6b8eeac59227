package dev.colonnade.tests.finding;

import dev.colonnade.Chunk;
import dev.colonnade.Disabled;
import dev.colonnade.Entity;
import dev.colonnade.Index;
import dev.colonnade.LateCommands;
import dev.colonnade.Links;
import dev.colonnade.Nearby;
import dev.colonnade.World;
import dev.colonnade.annotations.Changed;
import dev.colonnade.annotations.Component;
import dev.colonnade.annotations.Ecs;
import dev.colonnade.annotations.Exclusive;
import dev.colonnade.annotations.ForEach;
import dev.colonnade.annotations.ForEachChunk;
import dev.colonnade.annotations.Link;
import dev.colonnade.annotations.MainThread;
import dev.colonnade.annotations.Maybe;
import dev.colonnade.annotations.OnDespawn;
import dev.colonnade.annotations.Once;
import dev.colonnade.annotations.Resource;
import dev.colonnade.annotations.Row;
import dev.colonnade.annotations.Schedule;
import dev.colonnade.annotations.Spatial;
import dev.colonnade.annotations.With;
import dev.colonnade.annotations.Without;
import dev.colonnade.tests.support.Script;
import java.util.List;
import java.util.UUID;
import java.util.function.BiConsumer;
import java.util.function.Consumer;

/** A world with every kind of index, and systems that change their components in every way. */
@Ecs
interface Land extends World {
  @Schedule(Auditing.class)
  void audit();

  @Schedule({Drifting.class, Auditing.class})
  void drift();

  @Schedule({Shifting.class, Auditing.class})
  void shift();

  @Schedule({Script.Player.class, Auditing.class})
  void play();

  @Schedule(Meddling.class)
  void meddle();

  @Schedule({Crowding.class, Drifting.class})
  void crowd();

  @Component
  record Tile(int x, int y) {}

  @Component
  enum Team {
    RED,
    BLUE
  }

  @Component
  record Name(String text, UUID owner, float weight) {}

  @Component
  @Spatial(
      cell = 4,
      fields = {"x", "y"})
  record Position(float x, float y) {}

  record Point(double x, double y) {}

  @Component(sparse = true)
  @Spatial(
      cell = 2.5,
      fields = {"at.x", "at.y", "level"})
  record Orbit(Point at, int level) {}

  @Component
  record Target(@Link Entity first, @Link(OnDespawn.CLEAR) Entity second, Entity unlinked) {}

  @Component
  record Guard() {}

  @Component(sparse = true)
  record Asleep() {}

  @Exclusive
  sealed interface Mood {}

  @Component
  record Calm(int depth) implements Mood {}

  @Component
  record Angry() implements Mood {}

  @Component
  record Drift(int step) {}

  @Component
  record Tally(long hash) {}

  @Component
  record Crate(List<String> goods) {}

  @Row
  record Standing(MutableTile tile) {}

  /** What one system is given. */
  record Searches(
      Index<Tile> tiles,
      Index<Tile> guardTiles,
      Index<Team> teams,
      Index<Name> names,
      Index<Calm> calms,
      Links<Target> hunters,
      Links<Target> wakefulHunters,
      Nearby<Position> near,
      Nearby<Position> moodless,
      Nearby<Position> disabled,
      Nearby<Orbit> orbits) {}

  @Resource(saved = false)
  final class Audit {
    Consumer<Searches> check = searches -> {};
    BiConsumer<World, Index<Tile>> meddler = (world, tiles) -> {};
  }

  final class Auditing {
    private Auditing() {}

    @Once
    @MainThread
    static void audit(
        Audit audit,
        Index<Tile> tiles,
        @With(Guard.class) Index<Tile> guardTiles,
        Index<Team> teams,
        Index<Name> names,
        Index<Calm> calms,
        Links<Target> hunters,
        @Without(Asleep.class) Links<Target> wakefulHunters,
        Nearby<Position> near,
        @Without(Mood.class) Nearby<Position> moodless,
        @With(Disabled.class) Nearby<Position> disabled,
        Nearby<Orbit> orbits) {
      audit.check.accept(
          new Searches(
              tiles,
              guardTiles,
              teams,
              names,
              calms,
              hunters,
              wakefulHunters,
              near,
              moodless,
              disabled,
              orbits));
    }
  }

  final class Drifting {
    private Drifting() {}

    @ForEach(parallel = true)
    static void walk(Drift drift, MutablePosition at, @Maybe MutableTile tile) {
      at.x((at.x() + drift.step()) % 20);
      if (tile != null) {
        tile.x((tile.x() + drift.step()) % 3);
      }
    }

    // Tile is watched as well as indexed, and this loop is listed.
    @ForEach
    @Changed(Tile.class)
    static void climb(MutableOrbit orbit) {
      orbit.level((orbit.level() + 1) % 9);
    }
  }

  final class Shifting {
    private Shifting() {}

    @ForEachChunk
    @With(Guard.class)
    static void mirror(Chunk chunk, PositionColumns at, @Maybe TileColumns tiles) {
      for (int row = 0; row < chunk.size(); row++) {
        at.y()[row] = -at.y()[row];
        if (tiles != null) {
          tiles.y()[row] = -tiles.y()[row];
        }
      }
    }
  }

  final class Meddling {
    private Meddling() {}

    @Once
    static void meddle(Index<Tile> tiles, World world, Audit audit) {
      audit.meddler.accept(world, tiles);
    }
  }

  /** Each system folds its answers, in their order, into what the next step starts from. */
  final class Crowding {
    private Crowding() {}

    @ForEach(parallel = true)
    static void dodge(MutablePosition at, MutableTally tally, Nearby<Position> near) {
      near.forEachWithin(at.x(), at.y(), 1.5, other -> tally.hash(31 * tally.hash() + other.id()));
      at.addY(Math.floorMod(tally.hash(), 3) - 1);
    }

    @ForEach(parallel = true)
    static void swap(
        Entity self,
        MutableTile tile,
        MutableTarget target,
        Index<Tile> tiles,
        Links<Target> hunters) {
      List<Entity> here = tiles.all(tile.get());
      target.second(here.get(Math.floorMod(hunters.to(self).hashCode(), here.size())));
      tile.y(Math.floorMod(tile.y() + target.second().index(), 50));
    }

    @ForEach(parallel = true)
    static void watch(PositionView at, MutableCalm calm, Nearby<Position> near) {
      calm.depth(near.nearest(at.x() + 1, at.y(), 9).index());
    }

    @ForEach(parallel = true)
    static void fall(Entity self, PositionView at, Nearby<Position> near, LateCommands late) {
      if (near.within(at.x(), at.y(), 1).hashCode() % 97 == 0) {
        late.despawn(self);
      }
    }
  }
}
