package dev.colonnade.tests.garbage;

import dev.colonnade.Chunk;
import dev.colonnade.Entity;
import dev.colonnade.Lookup;
import dev.colonnade.annotations.ForEach;
import dev.colonnade.annotations.ForEachChunk;
import dev.colonnade.annotations.Maybe;
import dev.colonnade.tests.garbage.Parts.Position;
import dev.colonnade.tests.garbage.Parts.Velocity;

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

  static final class RecordLookups {
    @ForEach
    static void chase(TargetView target, MutableVelocity velocity, Lookup<Position> positions) {
      if (positions.has(target.entity())) {
        velocity.dx(positions.get(target.entity()).x());
      }
    }
  }
}
