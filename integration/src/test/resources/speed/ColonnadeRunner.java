package speed;

import dev.colonnade.*;
import dev.colonnade.annotations.*;

final class ColonnadeRunner implements Race.Runner {
  @Component record Position(float x, float y) {}
  @Component record Velocity(float dx, float dy) {}

  @ForEach
  static void move(MutablePosition p, VelocityView v, Time time) {
    p.addX(v.dx() * time.delta());
    p.addY(v.dy() * time.delta());
  }

  @Ecs
  interface Game extends World {
    @Schedule(ColonnadeRunner.class) void update(float delta);
  }

  private final Game game = ChunkedGame.create();

  ColonnadeRunner(int entities) {
    game.spawnEach(entities, i -> new Object[] {new Position(0, 0), new Velocity(i % 5, i % 3)});
  }

  @Override
  public void step() {
    game.update(Race.DELTA);
  }

  @Override
  public double total() {
    double total = 0;
    for (Entity entity : game.select(Position.class)) {
      Position p = game.get(entity, Position.class);
      total += (double) p.x() + p.y();
    }
    return total;
  }
}
