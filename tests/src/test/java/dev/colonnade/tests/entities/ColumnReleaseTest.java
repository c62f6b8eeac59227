package dev.colonnade.tests.entities;

import static com.google.common.truth.Truth.assertThat;
import static dev.colonnade.tests.support.Internals.MAX_ROWS;

import dev.colonnade.WorldBuilder;
import dev.colonnade.tests.entities.Components.Holder;
import dev.colonnade.tests.entities.Components.Level;
import dev.colonnade.tests.entities.Components.Things;
import dev.colonnade.tests.support.ChunkedWorldTest;
import java.lang.ref.WeakReference;
import org.junit.jupiter.api.Test;

/** Only chunks keep entities in columns. */
final class ColumnReleaseTest extends ChunkedWorldTest<Things> {
  ColumnReleaseTest() {
    super(Things.class);
  }

  @Override
  protected WorldBuilder<Things> builder() {
    return super.builder().resource(new Level(1));
  }

  @Test
  void trimLetsGoOfEmptiedColumnsWithoutWaitingForAStep() {
    world.spawnMany(MAX_ROWS, new Holder(null));
    world.play(0);
    WeakReference<?> column = (WeakReference<?>) logged().get(0);
    world.clear();
    world.trim();

    for (int attempt = 0; attempt < 3 && !column.refersTo(null); attempt++) {
      System.gc();
    }
    assertThat(column.get()).isNull();
  }
}
