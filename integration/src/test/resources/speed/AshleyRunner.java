package speed;

import com.badlogic.ashley.core.*;
import com.badlogic.ashley.systems.IteratingSystem;

final class AshleyRunner implements Race.Runner {
  static final class Position implements Component { float x, y; }
  static final class Velocity implements Component { float dx, dy; }

  private static final ComponentMapper<Position> POSITIONS = ComponentMapper.getFor(Position.class);
  private static final ComponentMapper<Velocity> VELOCITIES = ComponentMapper.getFor(Velocity.class);

  private final Engine engine = new Engine();

  AshleyRunner(int entities) {
    engine.addSystem(
        new IteratingSystem(Family.all(Position.class, Velocity.class).get()) {
          @Override
          protected void processEntity(Entity entity, float delta) {
            Position p = POSITIONS.get(entity);
            Velocity v = VELOCITIES.get(entity);
            p.x += v.dx * delta;
            p.y += v.dy * delta;
          }
        });
    for (int i = 0; i < entities; i++) {
      Velocity v = new Velocity();
      v.dx = i % 5;
      v.dy = i % 3;
      engine.addEntity(new Entity().add(new Position()).add(v));
    }
  }

  @Override
  public void step() {
    engine.update(Race.DELTA);
  }

  @Override
  public double total() {
    double total = 0;
    for (Entity entity : engine.getEntities()) {
      total += (double) POSITIONS.get(entity).x + POSITIONS.get(entity).y;
    }
    return total;
  }
}
