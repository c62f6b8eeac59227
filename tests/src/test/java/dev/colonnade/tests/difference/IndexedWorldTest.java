package dev.colonnade.tests.difference;

import static com.google.common.truth.Truth.assertThat;

import dev.colonnade.Difference;
import dev.colonnade.SyncCheck;
import dev.colonnade.tests.support.WorldTest;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Indexes are rebuilt after a rollback, and must not show as a difference. */
class IndexedWorldTest extends WorldTest<Hunt> {
  private static final int STEPS = 20;

  IndexedWorldTest() {
    super(Hunt.class);
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 3})
  void aCheckedWorldMatchesAndEqualsOneThatOnlyStepped(int threads) {
    Hunt checked = open(builder().threads(threads));

    SyncCheck.Result result = SyncCheck.run(checked, STEPS, checked::turn);
    for (int step = 0; step < STEPS; step++) {
      world.turn();
    }

    assertThat(result.differences()).isEmpty();
    assertThat(Difference.between(checked, world)).isEmpty();
    // Some have been caught, so links have acted.
    assertThat(world.entityCount()).isLessThan(8 * STEPS);
  }
}
