package dev.colonnade.tests.failures;

import static com.google.common.truth.Truth.assertThat;

import dev.colonnade.tests.support.ForksJvm;
import dev.colonnade.tests.support.Layout;
import java.lang.reflect.InvocationTargetException;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/**
 * Whatever fails in the middle of a call, the invariants hold and the world steps, saves and loads.
 */
@ForksJvm
class InjectedFailureTest {
  private static final FaultyLoader LOADER = new FaultyLoader();

  @ParameterizedTest
  @EnumSource
  void chunksSurviveAFailureAtEachAllocation(Operation operation) throws Throwable {
    assertThat(run("runOutOfMemory", Layout.CHUNKED, operation)).isGreaterThan(0);
  }

  @ParameterizedTest
  @EnumSource
  void gameObjectsSurviveAFailureAtEachAllocation(Operation operation) throws Throwable {
    assertThat(run("runOutOfMemory", Layout.AGGREGATED, operation)).isGreaterThan(0);
  }

  @ParameterizedTest
  @EnumSource(
      mode = EnumSource.Mode.EXCLUDE,
      names = {
        "SET_SPARSE",
        "SET_PARENT",
        "DESPAWN_A_TREE",
        "DESPAWN_A_TARGET",
        "SEARCH",
        "SET_ALL_SPARSE",
        "DESPAWN_ALL",
        "SNAPSHOT",
        "RESTORE",
        "TRIM",
        "CLEAR"
      })
  void callThatTheChunkLimitRefusesChangesNothing(Operation operation) throws Throwable {
    assertThat(run("runIntoTheLimit", Layout.CHUNKED, operation)).isGreaterThan(0);
    assertThat(run("runIntoTheLimit", Layout.AGGREGATED, operation)).isEqualTo(0);
  }

  private static int run(String method, Layout layout, Operation operation) throws Throwable {
    Class<?> type = LOADER.loadClass(Trials.class.getName());
    try {
      Object trials =
          type.getConstructor(String.class, String.class)
              .newInstance(layout.name(), operation.name());
      return (int) type.getMethod(method).invoke(trials);
    } catch (InvocationTargetException e) {
      throw e.getCause();
    }
  }
}
