package survey;

import dev.colonnade.*;
import dev.colonnade.annotations.*;
import java.util.*;

/** A world with every kind of column, data and system. Its arithmetic is exact in any precision. */
@Ecs(include = {Realm.Scalars.class, Realm.Hoard.class, Realm.Sight.class})
public interface Realm extends World {
  @Schedule(Rules.class) void update(float delta);

  enum Side { NORTH, SOUTH { @Override public String toString() { return "south"; } } }

  sealed interface Item {}
  record Coin(int value) implements Item {}
  record Key(String door, Entity owner) implements Item {}

  final class Ledger {
    public final int[] counts = new int[2];
    public double rate = 0.5;
  }

  @Component record Scalars(boolean a, byte b, short c, char d, int e, long f, float g, double h,
      String i, Side j, UUID k, Integer l, Float m) {}

  @Component record Hoard(List<Item> items, Map<String, Integer> stock, Set<Side> allies,
      Deque<Long> orders, Optional<String> motto, Ledger ledger, byte[] bytes, short[] shorts,
      char[] chars, boolean[] flags, long[] longs, float[][] grid, double[] doubles, Item[] spares) {}

  @Component @Spatial(cell = 4, fields = {"x", "y"}) record Position(float x, float y) {}
  @Component record Velocity(float dx, float dy) {}
  @Component record Rank(short level, String name) {}
  @Component record Tile(int x, int y) {}
  @Component record Sight(float range) {}
  @Component record Target(@Link(OnDespawn.REMOVE) Entity unit) {}
  @Component(sparse = true) record Burning(int turns) {}
  @Component record Offset(float dx) {}
  @Event record Burnt(Entity victim) {}

  @Resource final class Tally {
    public int burnt, moved, crowded, order;

    @Override public String toString() { return burnt + " " + moved + " " + crowded + " " + order; }
  }

  @Row interface Mover { PositionView at(); Velocity velocity(); }

  final class Rules {
    @ForEach(parallel = true) @Without(Burning.class)
    static void move(MutablePosition at, VelocityView velocity, Time time) {
      at.addX(velocity.dx() * time.delta());
    }

    @ForEachChunk @With(Velocity.class)
    static void fall(Chunk chunk, PositionColumns at) {
      for (int row = 0; row < chunk.size(); row++) {
        at.y()[row] -= 0.25f;
      }
    }

    @ForEach @ParentsFirst
    static void follow(MutablePosition at, Offset offset, @FromParent PositionView parent) {
      at.x(parent.x() + offset.dx());
    }

    @ForEach
    static void aim(Entity self, Target target, Lookup<PositionView> at, Commands commands) {
      if (at.peek(target.unit()).x() > 3) {
        commands.set(target.unit(), new Burning(2));
        commands.remove(self, Target.class);
      }
    }

    @ForEach
    static void burn(Entity self, MutableBurning fire, Commands commands, EventWriter<Burnt> burnt) {
      fire.addTurns(-1);
      if (fire.turns() == 0) {
        burnt.send(new Burnt(self));
        commands.despawn(self);
      }
    }

    @ForEach @Changed(Position.class)
    static void count(Position at, Nearby<Position> near, Tally tally) {
      tally.moved += 1;
      tally.crowded += near.within(at.x(), at.y(), 2).size();
    }

    @ForEach @SortedBy(component = Rank.class, field = "level")
    static void byLevel(RankView rank, Tally tally) {
      tally.order = tally.order * 31 + rank.level();
    }

    @ForEach @SortedBy(component = Rank.class, field = "name")
    static void byName(RankView rank, Tally tally) {
      tally.order = tally.order * 31 + rank.name().hashCode();
    }

    @Once @Every(seconds = 1)
    static void census(Query<Mover> movers, Tally tally) {
      movers.forEach(mover -> tally.moved += (int) (mover.at().x() + mover.velocity().dx()));
    }

    @Once
    static void mourn(EventReader<Burnt> burnt, Tally tally) {
      for (Burnt each : burnt) {
        tally.burnt += 1;
      }
    }

    @OnRemove(Rank.class)
    static void retire(Rank rank, Cause cause, Tally tally) {
      if (cause == Cause.DESPAWNED) {
        tally.burnt += 100 * rank.level();
      }
    }
  }
}
