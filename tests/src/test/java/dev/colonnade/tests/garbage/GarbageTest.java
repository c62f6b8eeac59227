package dev.colonnade.tests.garbage;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;

import dev.colonnade.tests.support.ForkedJvm;
import dev.colonnade.tests.support.ForksJvm;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/**
 * Once they are compiled, systems on chunks make no garbage per entity beyond what commands queue.
 */
@ForksJvm
@Tag("slow")
final class GarbageTest {
  // A step may make a few objects of its own. One for each entity would be at least 16 bytes.
  private static final double SHARE_OF_THE_STEP = 1;

  @ParameterizedTest
  @EnumSource(Scenario.class)
  void warmStepStaysWithinItsAllowance(Scenario scenario) throws Exception {
    assertWithMessage("bytes per entity in %s", scenario)
        .that(bytesPerEntity(scenario))
        .isLessThan(scenario.allowedBytes + SHARE_OF_THE_STEP);
  }

  @ParameterizedTest
  @EnumSource(names = {"VIEWS", "ENTITY_VIEW_AND_PEEK", "FOR_EACH_WITHIN"})
  void viewsNeedNoEscapeAnalysis(Scenario scenario) throws Exception {
    assertThat(bytesPerEntity(scenario, "-XX:-DoEscapeAnalysis")).isLessThan(SHARE_OF_THE_STEP);
  }

  @Test
  void copiesAreCountedWhenTheJitKeepsThem() throws Exception {
    assertThat(bytesPerEntity(Scenario.RECORDS, "-XX:-DoEscapeAnalysis")).isAtLeast(16.0);
  }

  private static double bytesPerEntity(Scenario scenario, String... extraFlags) throws Exception {
    // With -Xbatch the program waits for the JIT, so the result does not depend on the load.
    // A small heap has compressed references, which the allowances assume.
    List<String> flags = new ArrayList<>(List.of("-Xbatch", "-Xmx512m", "-Xmn64m"));
    flags.addAll(List.of(extraFlags));
    return Double.parseDouble(ForkedJvm.output(flags, GarbageMeter.class, scenario.name()));
  }
}
