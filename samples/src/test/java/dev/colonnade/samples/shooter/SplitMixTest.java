package dev.colonnade.samples.shooter;

import static com.google.common.truth.Truth.assertThat;

import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;

final class SplitMixTest {
  @Test
  void givesTheNumbersThatRecordedBattlesWereFlownWith() {
    SplittableRandom expected = new SplittableRandom(7);
    SplitMix actual = new SplitMix(7);
    for (int round = 1; round < 200; round++) {
      assertThat(actual.nextLong()).isEqualTo(expected.nextLong());
      assertThat(actual.nextDouble()).isEqualTo(expected.nextDouble());
      assertThat(actual.nextBoolean()).isEqualTo(expected.nextBoolean());
      assertThat(actual.nextInt(round)).isEqualTo(expected.nextInt(round));
      assertThat(actual.nextInt((1 << 30) + round)).isEqualTo(expected.nextInt((1 << 30) + round));
    }
  }
}
