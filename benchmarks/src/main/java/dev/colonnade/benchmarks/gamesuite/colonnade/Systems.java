package dev.colonnade.benchmarks.gamesuite.colonnade;

import dev.colonnade.Commands;
import dev.colonnade.EntityView;
import dev.colonnade.Lookup;
import dev.colonnade.Query;
import dev.colonnade.annotations.ForEach;
import dev.colonnade.annotations.FromParent;
import dev.colonnade.annotations.Once;
import dev.colonnade.annotations.ParentsFirst;
import dev.colonnade.annotations.Read;
import dev.colonnade.annotations.Resource;
import dev.colonnade.annotations.Row;
import dev.colonnade.annotations.SortedBy;
import dev.colonnade.benchmarks.gamesuite.Actors;
import dev.colonnade.benchmarks.gamesuite.Scene;
import dev.colonnade.benchmarks.gamesuite.colonnade.Components.Position;

/** The systems that work on an actor's eight components, in a class for each mechanic. */
final class Systems {
  private Systems() {}

  static final class Populate {
    private Populate() {}

    @Once
    static void spawn(@Resource @Read Scene scene, Seats seats, Commands commands) {
      for (int seat = 0; seat < scene.seats(); seat++) {
        seats.spawn(seat, 0, commands);
      }
    }

    @ForEach
    static void chooseTarget(IdentityView identity, MutableTarget target, @Read Seats seats) {
      target.entity(seats.targetOf(Actors.seed(identity.seat(), 0)));
    }
  }

  static final class Turnover {
    private Turnover() {}

    @ForEach
    static void age(
        EntityView self,
        IdentityView identity,
        MutableTimers timers,
        Seats seats,
        Commands commands) {
      timers.addLife(-1);
      if (timers.life() == 0) {
        commands.despawn(self.get());
        seats.spawn(identity.seat(), identity.generation() + 1, commands);
      }
    }
  }

  static final class Chase {
    private Chase() {}

    @ForEach
    static void aim(PositionView own, MutableTarget target, Lookup<PositionView> positions) {
      PositionView goal = positions.get(target.entity());
      target.aimX(goal.x() - own.x());
      target.aimY(goal.y() - own.y());
    }
  }

  static final class Tree {
    private Tree() {}

    @ForEach
    @ParentsFirst
    static void follow(MutablePosition own, OffsetView offset, @FromParent PositionView parent) {
      own.x(parent.x() + offset.x());
      own.y(parent.y() + offset.y());
    }
  }

  static final class ReplaceTrees {
    private ReplaceTrees() {}

    @Once
    static void replace(@Resource @Read Scene scene, Seats seats, Commands commands) {
      for (int tree = 0; tree < scene.treesToReplace(); tree++) {
        int root = scene.rootToReplace(tree);
        commands.despawn(seats.actorIn(root));
        for (int seat = root; seat < root + Scene.TREE_SIZE; seat++) {
          seats.spawn(seat, scene.generation(), commands);
        }
      }
    }
  }

  static final class Move {
    private Move() {}

    @ForEach
    static void move(MutablePosition p, VelocityView v, @Resource @Read Scene scene) {
      p.addX(v.dx() * scene.delta());
      p.addY(v.dy() * scene.delta());
    }
  }

  static final class Draw {
    private Draw() {}

    @ForEach
    @SortedBy(component = Position.class, field = "y")
    static void draw(PositionView p, SpriteView sprite, @Resource Scene scene) {
      scene.draw(p.y(), sprite.layer());
    }
  }

  static final class MoveRecordRows {
    private MoveRecordRows() {}

    @Row
    record Mover(MutablePosition at, VelocityView velocity) {}

    @Once
    static void move(Query<Mover> movers, @Resource @Read Scene scene) {
      float delta = scene.delta();
      for (Mover mover : movers) {
        mover.at().addX(mover.velocity().dx() * delta);
        mover.at().addY(mover.velocity().dy() * delta);
      }
    }
  }

  static final class MoveInterfaceRows {
    private MoveInterfaceRows() {}

    @Row
    interface Traveller {
      MutablePosition at();

      VelocityView velocity();
    }

    @Once
    static void move(Query<Traveller> movers, @Resource @Read Scene scene) {
      float delta = scene.delta();
      movers.forEach(
          mover -> {
            mover.at().addX(mover.velocity().dx() * delta);
            mover.at().addY(mover.velocity().dy() * delta);
          });
    }
  }
}
