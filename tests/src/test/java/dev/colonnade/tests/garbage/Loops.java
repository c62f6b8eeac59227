package dev.colonnade.tests.garbage;

import dev.colonnade.Chunk;
import dev.colonnade.Entity;
import dev.colonnade.EntityView;
import dev.colonnade.Lookup;
import dev.colonnade.Nearby;
import dev.colonnade.Query;
import dev.colonnade.annotations.ForEach;
import dev.colonnade.annotations.ForEachChunk;
import dev.colonnade.annotations.Maybe;
import dev.colonnade.annotations.Once;
import dev.colonnade.annotations.Row;
import dev.colonnade.annotations.With;
import dev.colonnade.tests.garbage.Parts.Position;
import dev.colonnade.tests.garbage.Parts.Slowed;
import dev.colonnade.tests.garbage.Parts.Velocity;
import java.util.function.Consumer;

/** Systems that only read and write fields. */
final class Loops {
  private Loops() {}

  static final class Views {
    @ForEach
    static void move(MutablePosition position, VelocityView velocity) {
      position.addX(velocity.dx());
      position.addY(velocity.dy());
    }
  }

  static final class Records {
    @ForEach
    static void move(MutablePosition position, Velocity velocity) {
      position.set(new Position(position.x() + velocity.dx(), position.y() + velocity.dy()));
    }
  }

  static final class Handles {
    @ForEach
    static void heal(Entity self, MutableHealth health) {
      health.addPoints(self.index());
    }
  }

  static final class OptionalViews {
    @ForEach
    static void hurt(MutableHealth health, @Maybe ArmourView armour) {
      health.addPoints(armour == null ? -2 : -armour.plates());
    }
  }

  static final class Columns {
    @ForEachChunk
    static void heal(Chunk chunk, HealthColumns healths) {
      int[] points = healths.points();
      for (int row = 0; row < chunk.size(); row++) {
        points[row] += chunk.entity(row).index();
      }
    }
  }

  static final class ViewLookups {
    @ForEach
    static void strike(TargetView target, Lookup<MutableHealth> healths) {
      if (healths.has(target.entity())) {
        healths.get(target.entity()).addPoints(-1);
      }
    }
  }

  static final class Neighbours implements Consumer<Entity> {
    private int seen;

    @ForEach
    void dodge(MutablePosition at, Nearby<Position> near) {
      near.forEachWithin(at.x(), at.y(), 3, this);
      at.y(seen % 2);
    }

    @Override
    public void accept(Entity neighbour) {
      seen += neighbour.index();
    }
  }

  static final class Peeks {
    @ForEach
    static void strike(
        EntityView self,
        TargetView target,
        @Maybe SlowedView slowed,
        Lookup<MutableHealth> healths) {
      MutableHealth health = healths.peek(target.entityId());
      if (health != null && self.id() != target.entityId()) {
        health.addPoints(slowed == null ? self.index() : 1);
      }
    }

    @ForEach
    @With(Slowed.class)
    static void brake(EntityView self, MutableVelocity velocity, Lookup<PositionView> positions) {
      velocity.dx(positions.peek(self.id()).x());
    }
  }

  @Row
  interface Mover {
    MutablePosition at();

    VelocityView velocity();
  }

  static final class RowsInForEach {
    @Once
    static void move(Query<Mover> movers) {
      movers.forEach(mover -> mover.at().addX(mover.velocity().dx()));
    }
  }

  static final class RowsInFor {
    @Once
    static void move(Query<Mover> movers) {
      for (Mover mover : movers) {
        mover.at().addX(mover.velocity().dx());
      }
    }
  }

  static final class RecordLookups {
    @ForEach
    static void chase(TargetView target, MutableVelocity velocity, Lookup<Position> positions) {
      if (positions.has(target.entity())) {
        velocity.dx(positions.get(target.entity()).x());
      }
    }
  }
}
