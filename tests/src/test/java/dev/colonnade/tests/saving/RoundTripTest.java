package dev.colonnade.tests.saving;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;

import dev.colonnade.Entity;
import dev.colonnade.Snapshot;
import dev.colonnade.tests.saving.Parts.Anything;
import dev.colonnade.tests.saving.Parts.Health;
import dev.colonnade.tests.saving.Parts.Label;
import dev.colonnade.tests.saving.Parts.Percent;
import dev.colonnade.tests.saving.Parts.Position;
import dev.colonnade.tests.saving.Parts.Primitives;
import dev.colonnade.tests.saving.Parts.Target;
import dev.colonnade.tests.support.Layout;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.stream.Stream;

class RoundTripTest {
  @EachLayoutAndFormat
  void randomWorldsComeBackOnBothLayouts(Layout layout, Format format) {
    for (int seed = 0; seed < 12; seed++) {
      Sandbox world = Worlds.churn(Sandboxes.create(layout), seed, seed * 40);
      byte[] saved = format.save(world);

      Sandbox same = format.load(Worlds.churn(Sandboxes.create(layout), ~seed, 30), saved);
      Sandbox other = format.load(Sandboxes.onOtherLayout(layout), saved);

      assertWithMessage("seed %s", seed)
          .that(Worlds.contents(same))
          .isEqualTo(Worlds.contents(world));
      assertThat(Worlds.contents(other)).containsExactlyElementsIn(Worlds.contents(world));
      assertThat(other.checksum()).isEqualTo(world.checksum());
      assertThat(Format.BINARY.save(same)).isEqualTo(Format.BINARY.save(world));
      assertThat(same.spawnMany(50)).isEqualTo(world.spawnMany(50));
    }
  }

  @EachLayout
  void randomWorldsComeBackFromSnapshots(Layout layout) {
    Sandbox world = Sandboxes.create(layout);
    Snapshot snapshot = world.snapshot();
    for (int seed = 0; seed < 12; seed++) {
      byte[] before = Format.BINARY.save(Worlds.churn(world, seed, 40));
      world.snapshot(snapshot);
      Worlds.churn(world, ~seed, 100).restore(snapshot);
      assertWithMessage("seed %s", seed).that(Format.BINARY.save(world)).isEqualTo(before);
    }
  }

  @EachLayoutAndFormat
  void extremeValuesKeepEveryBit(Layout layout, Format format) {
    Sandbox world = Sandboxes.create(layout);
    Primitives extremes =
        new Primitives(
            true,
            Byte.MIN_VALUE,
            Short.MAX_VALUE,
            '\ud800',
            Integer.MIN_VALUE,
            Long.MAX_VALUE - 1,
            Float.intBitsToFloat(0xFFC0_0001),
            Double.longBitsToDouble(0xFFF8_0000_0000_0002L));
    Label label = new Label("é".repeat(70_000), null);
    Entity entity =
        world.spawn(
            extremes,
            label,
            new Position(-0f, Float.NEGATIVE_INFINITY),
            new Target(new Entity(-1)));

    Sandbox loaded = format.load(Sandboxes.create(layout), format.save(world));

    Primitives back = loaded.get(entity, Primitives.class);
    assertThat(back).isEqualTo(extremes);
    assertThat(Float.floatToRawIntBits(back.f())).isEqualTo(0xFFC0_0001);
    assertThat(Double.doubleToRawLongBits(back.d())).isEqualTo(0xFFF8_0000_0000_0002L);
    assertThat(Worlds.contents(loaded)).isEqualTo(Worlds.contents(world));
  }

  @EachLayoutAndFormat
  void severalChunksAndADeepChainKeepTheirOrder(Layout layout, Format format) {
    Sandbox world = Sandboxes.create(layout);
    List<Entity> entities = world.spawnEach(9_000, i -> new Object[] {new Health(i)});
    for (int i = 1; i < entities.size(); i++) {
      world.setParent(entities.get(i), entities.get(i - 1));
    }
    world.despawn(entities.get(8_500));
    world.remove(entities.get(5), Health.class);

    Sandbox loaded = format.load(Sandboxes.create(layout), format.save(world));

    assertThat(Worlds.entities(loaded)).isEqualTo(Worlds.entities(world));
    assertThat(loaded.checksum()).isEqualTo(world.checksum());
    loaded.despawn(entities.get(1));
    assertThat(loaded.entityCount()).isEqualTo(1);
  }

  @EachLayoutAndFormat
  void timeTimersSwitchesAndSystemInstancesAreSaved(Layout layout, Format format) {
    Sandbox world = Sandboxes.create(layout);
    world.spawn(new Health(900), new Position(0, 0));
    // Changes and unread events are not in a file, so their readers are off.
    List.of("Watch.changed", "Watch.added").forEach(world.systems()::disable);
    world.update(0.135f);
    world.draw();

    Sandbox loaded = format.load(Sandboxes.create(layout), format.save(world));

    for (Sandbox each : List.of(world, loaded)) {
      each.draw();
      Worlds.play(each, 10);
    }
    assertThat(Worlds.contents(loaded)).isEqualTo(Worlds.contents(world));
  }

  @EachLayoutAndFormat
  void fieldOfTypeObjectKeepsStringsAndBoxesWithoutACodec(Layout layout, Format format) {
    Sandbox world = Sandboxes.create(layout);
    List<Anything> values =
        Stream.<Object>of("1", 1, 1L, 1f, 1.0, '1', true, (byte) 1, (short) 1)
            .map(Anything::new)
            .toList();
    List<Entity> entities = values.stream().map(world::spawn).toList();

    Sandbox loaded = format.load(Sandboxes.create(layout), format.save(world));

    assertThat(entities.stream().map(entity -> loaded.get(entity, Anything.class)).toList())
        .isEqualTo(values);
  }

  @EachLayoutAndFormat
  void valueThatOnlyASetterCanMakeSurvives(Layout layout, Format format) {
    Sandbox world = Sandboxes.create(layout);
    Entity entity = world.spawn(new Percent(1));
    world.lookup(MutablePercent.class).get(entity).value(250);

    Sandbox loaded = format.load(Sandboxes.create(layout), format.save(world));

    assertThat(loaded.lookup(PercentView.class).get(entity).value()).isEqualTo(250);
  }

  @EachLayout
  void oneStreamHoldsSeveralBinaryWorlds(Layout layout) throws IOException {
    Sandbox world = Sandboxes.create(layout);
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    world.save(out);
    world.spawn();
    world.save(out);
    out.write(42);

    InputStream in = new ByteArrayInputStream(out.toByteArray());
    world.load(in);
    assertThat(world.entityCount()).isEqualTo(0);
    world.load(in);
    assertThat(world.entityCount()).isEqualTo(1);
    assertThat(in.read()).isEqualTo(42);
  }
}
