package dev.colonnade.benchmarks.colonnade;

import dev.colonnade.Chunk;
import dev.colonnade.Lookup;
import dev.colonnade.Time;
import dev.colonnade.annotations.Changed;
import dev.colonnade.annotations.ForEach;
import dev.colonnade.annotations.ForEachChunk;
import dev.colonnade.annotations.Read;
import dev.colonnade.annotations.SortedBy;
import dev.colonnade.annotations.Without;
import dev.colonnade.benchmarks.colonnade.Components.Frozen;
import dev.colonnade.benchmarks.colonnade.Components.Position;
import dev.colonnade.benchmarks.colonnade.Components.Score;
import dev.colonnade.benchmarks.colonnade.Components.Velocity;

/** Systems that each measure one of Colonnade's own features. */
final class FeatureSystems {
  private FeatureSystems() {}

  static final class RankAll {
    private RankAll() {}

    @ForEach
    static void rank(Score score, MutableRank rank) {
      rank.level((int) Math.sqrt(score.points()));
    }
  }

  static final class RankChanged {
    private RankChanged() {}

    @ForEach
    @Changed(Score.class)
    static void rank(Score score, MutableRank rank) {
      RankAll.rank(score, rank);
    }
  }

  static final class Orbit {
    private static final int SUBSTEPS = 8;

    private Orbit() {}

    @ForEach(parallel = true)
    static void integrate(MutablePosition p, MutableVelocity v, Time time) {
      float step = time.delta() / SUBSTEPS;
      for (int i = 0; i < SUBSTEPS; i++) {
        float pull = -100 * step / (float) Math.sqrt(p.x() * p.x() + p.y() * p.y() + 1);
        v.addDx(p.x() * pull);
        v.addDy(p.y() * pull);
        p.addX(v.dx() * step);
        p.addY(v.dy() * step);
      }
    }
  }

  static final class ParallelMotion {
    private ParallelMotion() {}

    @ForEach(parallel = true)
    static void move(MutablePosition p, Velocity v, Time time) {
      GameSystems.Motion.move(p, v, time);
    }
  }

  static final class UnfrozenMotion {
    private UnfrozenMotion() {}

    @ForEach
    @Without(Frozen.class)
    static void move(MutablePosition p, Velocity v, Time time) {
      GameSystems.Motion.move(p, v, time);
    }
  }

  static final class Follow {
    private Follow() {}

    @ForEach
    static void steer(LeaderView leader, MutableVelocity v, Lookup<PositionView> positions) {
      PositionView goal = positions.get(leader.entity());
      v.dx(goal.x());
      v.dy(goal.y());
    }
  }

  static final class ChunkMotion {
    private ChunkMotion() {}

    @ForEachChunk
    static void move(Chunk chunk, PositionColumns p, @Read VelocityColumns v, Time time) {
      float[] x = p.x();
      float[] y = p.y();
      float[] dx = v.dx();
      float[] dy = v.dy();
      float delta = time.delta();
      for (int row = 0, size = chunk.size(); row < size; row++) {
        x[row] += dx[row] * delta;
        y[row] += dy[row] * delta;
      }
    }
  }

  static final class DepthOrder {
    private DepthOrder() {}

    @ForEach
    @SortedBy(component = Position.class, field = "y")
    static void stack(PositionView p, MutableRank rank) {
      rank.level((int) p.y());
    }
  }
}
