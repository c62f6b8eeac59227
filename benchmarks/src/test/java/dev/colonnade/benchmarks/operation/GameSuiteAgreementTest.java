package dev.colonnade.benchmarks.operation;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Every library and both layouts compute the same result on each row of the game suite. */
final class GameSuiteAgreementTest {
  /** More than a chunk of 16,384 rows remains when a fifth of the actors have an effect. */
  private static final int MANY = 22_000;

  private static final int FEW = 400;

  static Stream<Task> rows() {
    return Stream.of(Task.values()).filter(t -> t.script().isPresent() && !t.startsCold());
  }

  /** The digests after each of these numbers of runs, which rise. */
  private static List<Long> digests(Case c, int... checkpoints) {
    List<Long> digests = new ArrayList<>();
    try (Operation operation = c.setUp()) {
      int runs = 0;
      for (int checkpoint : checkpoints) {
        for (; runs < checkpoint; runs++) {
          operation.run();
        }
        digests.add(operation.digest());
      }
    }
    return digests;
  }

  private static List<Long> assertAllAgree(Case own, int... checkpoints) {
    List<Long> expected = digests(own, checkpoints);
    for (Implementation other : Implementation.values()) {
      if (other != own.on() && other != Implementation.ARRAYS) {
        assertWithMessage(other.title())
            .that(digests(own.on(other), checkpoints))
            .isEqualTo(expected);
      }
    }
    return expected;
  }

  /** A child that is visited before its parent is wrong after the first step, but catches up. */
  @ParameterizedTest
  @MethodSource("rows")
  void allAgreeFromTheFirstStepUntilTheActorsHaveTurnedBack(Task row) {
    List<Long> digests = assertAllAgree(Case.of(row, Age.FRESH).with(FEW), 0, 1, 150);

    assertWithMessage("without the work").that(digests.get(0)).isNotEqualTo(digests.get(1));
  }

  @ParameterizedTest
  @MethodSource("rows")
  void allAgreeOnMoreThanAChunk(Task row) {
    assertAllAgree(Case.of(row, Age.FRESH).with(MANY), 12);
  }

  @Test
  void theFirstFramesAreThreeHundredWholeFrames() {
    assertThat(digests(Case.of(Task.FIRST_FRAMES, Age.FRESH).with(FEW), 1))
        .isEqualTo(digests(Case.of(Task.WHOLE_FRAME, Age.FRESH).with(FEW), 300));
  }

  @Test
  void movingReturnsEveryActorExactlyToItsStart() {
    List<Long> digests = digests(Case.of(Task.OBJECTS, Age.FRESH).with(FEW), 0, 256);

    assertThat(digests.get(1)).isEqualTo(digests.get(0));
  }
}
