package dev.colonnade.tests.growth;

import static com.google.common.truth.Truth.assertThat;

import com.google.common.collect.Range;
import dev.colonnade.tests.support.ForkedJvm;
import dev.colonnade.tests.support.ForksJvm;
import dev.colonnade.tests.support.Layout;
import java.io.StringReader;
import java.util.List;
import java.util.Properties;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.BeforeParameterizedClassInvocation;
import org.junit.jupiter.params.Parameter;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.EnumSource;

@ForksJvm
@ParameterizedClass
@EnumSource(Layout.class)
class HeapTest {
  private static Properties figures;

  @Parameter Layout layout;

  @BeforeParameterizedClassInvocation
  static void measure(Layout layout) throws Exception {
    // This collector leaves nothing behind, so that the heap in use is what is reachable.
    List<String> flags =
        List.of(
            "-Xms256m", "-Xmx256m", "-XX:+UseSerialGC", "-XX:MarkSweepDeadRatio=0", "-XX:-UseTLAB");
    figures = new Properties();
    figures.load(new StringReader(ForkedJvm.output(flags, Heap.class, layout.name())));
  }

  @Test
  void variantsTakeMemoryInProportionToTheirNumber() {
    assertThat(figure("manyVariants")).isAtMost(12 * figure("fewVariants"));
  }

  @Test
  void reusedSnapshotFollowsWhatItHolds() {
    assertThat(figure("reusedSnapshot")).isAtMost(3 * figure("newSnapshot"));
  }

  @Test
  void statsAreWithinAFactorOfTwoAfterManyArchetypes() {
    assertThat(figure("reportedArchetypes"))
        .isIn(Range.closed(figure("archetypes") / 2, figure("archetypes") * 2));
  }

  @Test
  void endlessCascadesMeetTheirLimitBeforeTheEndOfTheHeap() {
    assertThat(figure("refusedCascades")).isEqualTo(3);
  }

  @Test
  void spawnManyThatExhaustsTheHeapSpawnsNothing() {
    assertThat(figure("survivors")).isEqualTo(1000);
  }

  private static long figure(String name) {
    return Long.parseLong(figures.getProperty(name));
  }
}
