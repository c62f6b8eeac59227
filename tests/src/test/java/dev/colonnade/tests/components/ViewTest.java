package dev.colonnade.tests.components;

import static com.google.common.truth.Truth.assertThat;
import static dev.colonnade.tests.support.Refusals.assertNullRefused;

import dev.colonnade.Chunk;
import dev.colonnade.Entity;
import dev.colonnade.World;
import dev.colonnade.annotations.Ecs;
import dev.colonnade.annotations.ForEachChunk;
import dev.colonnade.annotations.Schedule;
import dev.colonnade.tests.components.Components.Body;
import dev.colonnade.tests.components.Components.Bounds;
import dev.colonnade.tests.components.Components.Box;
import dev.colonnade.tests.components.Components.Health;
import dev.colonnade.tests.components.Components.Marker;
import dev.colonnade.tests.components.Components.Percent;
import dev.colonnade.tests.components.Components.Primitives;
import dev.colonnade.tests.components.Components.Target;
import dev.colonnade.tests.components.Components.Ui;
import dev.colonnade.tests.components.Components.Vec2;
import dev.colonnade.tests.components.ViewTest.Shapes;
import dev.colonnade.tests.support.WorldTest;
import org.junit.jupiter.api.Test;

final class ViewTest extends WorldTest<Shapes> {
  static final class Columnar {
    @ForEachChunk
    static void swap(Chunk chunk, BodyColumns body, TargetColumns target) {
      float[] x = body.posX();
      float[] y = body.posY();
      long[] prey = target.prey();
      for (int row = 0; row < chunk.size(); row++) {
        x[row] = y[row] * body.mass()[row];
        prey[row] = chunk.entity(row).id();
      }
    }
  }

  @Ecs
  interface Shapes extends World {
    @Schedule(Columnar.class)
    void step();
  }

  ViewTest() {
    super(Shapes.class);
  }

  @Test
  void viewReadsInPlaceAndGetCopies() {
    Entity entity = world.spawn(new Health(1));
    HealthView view = world.lookup(HealthView.class).get(entity);
    Health copy = view.get();
    world.lookup(MutableHealth.class).get(entity).points(2);

    assertThat(view.points()).isEqualTo(2);
    assertThat(copy).isEqualTo(new Health(1));
  }

  @Test
  void everyNumberHasASetterAndAnAdder() {
    Entity entity = world.spawn(new Primitives(false, (byte) 1, (short) 1, 'a', 1, 1, 1, 1));
    MutablePrimitives view = world.lookup(MutablePrimitives.class).get(entity);
    view.flag(true);
    view.letter('z');
    view.addTiny((byte) 1);
    view.addSmall((short) 2);
    view.addWhole(3);
    view.addBig(1L << 40);
    view.addSingle(0.5f);
    view.addPrecise(0.25);

    assertThat(world.get(entity, Primitives.class))
        .isEqualTo(new Primitives(true, (byte) 2, (short) 3, 'z', 4, (1L << 40) + 1, 1.5f, 1.25));
  }

  @Test
  void flattenedRecordIsReachedWholeOrByField() {
    Entity entity = world.spawn(new Body(new Vec2(0, 0), 9));
    MutableBody body = world.lookup(MutableBody.class).get(entity);
    body.pos(new Vec2(1, 2));
    body.addPosX(10);
    body.posY(body.posX() + 1);

    assertThat(body.pos()).isEqualTo(new Vec2(11, 12));
    assertThat(world.get(entity, Body.class)).isEqualTo(new Body(new Vec2(11, 12), 9));
  }

  @Test
  void flatteningGoesToAnyDepth() {
    Entity entity = world.spawn(new Bounds(new Box(new Vec2(1, 2), new Vec2(3, 4))));
    MutableBounds bounds = world.lookup(MutableBounds.class).get(entity);
    bounds.addBoxMaxY(bounds.boxMinY());
    assertThat(bounds.box()).isEqualTo(new Box(new Vec2(1, 2), new Vec2(3, 6)));
  }

  @Test
  void setWritesEveryField() {
    Entity entity = world.spawn(new Body(new Vec2(0, 0), 0));
    world.lookup(MutableBody.class).get(entity).set(new Body(new Vec2(1, 2), 3));
    assertThat(world.get(entity, Body.class)).isEqualTo(new Body(new Vec2(1, 2), 3));
  }

  @Test
  void settersRefuseNullWhereThereIsNoColumnForIt() {
    Entity entity = world.spawn(new Body(new Vec2(1, 2), 3), new Target(Entity.NONE));
    assertNullRefused(() -> world.lookup(MutableBody.class).get(entity).pos(null), "pos");
    assertNullRefused(() -> world.lookup(MutableTarget.class).get(entity).prey(null), "prey");
  }

  @Test
  void constructorRunsOnlyWhenACopyIsMade() {
    Entity entity = world.spawn(new Percent(50));
    MutablePercent percent = world.lookup(MutablePercent.class).get(entity);
    percent.value(250);
    world.set(entity, new Marker());

    assertThat(world.lookup(PercentView.class).get(entity).value()).isEqualTo(250);
    assertThat(world.get(entity, Percent.class).value()).isEqualTo(100);
  }

  @Test
  void detachedViewBelongsToNoEntity() {
    Entity entity = world.spawn(new Health(1));
    MutableHealth detached = MutableHealth.of(world.get(entity, Health.class));
    detached.addPoints(1);

    assertThat(detached.get()).isEqualTo(new Health(2));
    assertThat(world.get(entity, Health.class)).isEqualTo(new Health(1));
  }

  @Test
  void generatedNameSettlesAClash() {
    Entity entity = world.spawn(new Marker(), new Ui.Marker(3));
    assertThat(world.lookup(UiMarkerView.class).get(entity).layer()).isEqualTo(3);
  }

  @Test
  void flattenedAndEntityFieldsAreColumns() {
    Entity entity = world.spawn(new Body(new Vec2(1, 2), 3), new Target(Entity.NONE));
    world.step();

    assertThat(world.get(entity, Body.class).pos()).isEqualTo(new Vec2(6, 2));
    assertThat(world.get(entity, Target.class).prey()).isEqualTo(entity);
  }
}
