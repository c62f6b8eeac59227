package dev.colonnade.harness;

import static com.google.common.truth.Truth.assertThat;

import dev.colonnade.Entity;
import dev.colonnade.WorldBuilder;
import dev.colonnade.harness.ComparisonTest.Variation;
import dev.colonnade.harness.Rain.Height;
import dev.colonnade.harness.Rain.Sky;
import org.junit.jupiter.api.Test;

final class DivergenceTest {
  private static String find(Class<?> scenario) {
    return DivergenceMain.find(new Trial(scenario.getName(), Layout.CHUNKS, 5, 0, 10));
  }

  @Test
  void namesTheStepAndTheField() {
    String text = find(Gusty.class);

    assertThat(text).startsWith("The checksums first differ after step 3.");
    assertThat(text).contains("Entity 0v1 Height.metres: 1.0 against 2.0");
    assertThat(text).contains("repeats after a rollback");
  }

  @Test
  void warnsWhenIdsHaveAlreadyParted() {
    String text = find(Shifted.class);

    assertThat(text)
        .startsWith("Ids, or other state that checksums leave out, first differ before");
    assertThat(text).contains("The checksums first differ after step 3.");
  }

  @Test
  void saysWhenOneLayoutDiffersFromItself() {
    assertThat(find(Counted.class)).contains("differs after a rollback");
  }

  @Test
  void saysWhenTheLayoutsAgreeThisTime() {
    assertThat(find(Rain.class)).contains("agree");
  }

  /** In its third step, it sets a height that depends on the layout. */
  static class Gusty extends Variation {
    @Override
    public Sky populate(WorldBuilder<Sky> builder, int entities) {
      return rain.populate(builder, entities);
    }

    @Override
    public void step(Sky sky) {
      super.step(sky);
      Entity lowest = new Entity(1L << 32);
      if (sky.get(lowest, Height.class).metres() < -0.4f) {
        sky.set(lowest, new Height(sky instanceof ChunkedSky ? 1 : 2));
      }
    }
  }

  static final class Shifted extends Gusty {
    @Override
    public Sky populate(WorldBuilder<Sky> builder, int entities) {
      Sky sky = super.populate(builder, entities);
      if (sky instanceof ChunkedSky) {
        sky.despawn(sky.spawn());
      }
      sky.spawn(new Height(7));
      return sky;
    }
  }

  static final class Counted extends Gusty {
    private static int drops;

    @Override
    public void step(Sky sky) {
      sky.spawn(new Height(drops++));
    }
  }
}
