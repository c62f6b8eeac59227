package dev.colonnade.processor;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/**
 * Holds the generated plans of random programs against a brute-force statement of the conflict
 * rule.
 */
final class PlanTest {
  private static final int WORLDS = 40;
  private static final int SYSTEMS = 14;
  private static final Pattern STEP =
      Pattern.compile("plan\\.add\\(/\\*.*?\\*/ 0, \\d+([,\\s\\d]*)\\);");

  @Test
  void planHasExactlyTheWaitsThatConflictsNeed() throws IOException {
    Program program = new Program().option("-proc:only");
    List<List<RandomSystem>> worlds = new ArrayList<>();
    for (int seed = 0; seed < WORLDS; seed++) {
      Random random = new Random(seed);
      worlds.add(
          IntStream.range(0, SYSTEMS).mapToObj(i -> new RandomSystem(random, "s" + i)).toList());
      program
          .file(
              "w" + seed + ".All",
              "class All {\n" + RandomSystem.TYPES + sourceOf(worlds.get(seed)) + "}")
          .file(
              "w" + seed + ".Game",
              "@Ecs interface Game extends World { @Schedule(All.class) void update(); }");
    }
    Map<String, String> generated = program.generatedText();

    long freedByFilters = 0;
    for (int seed = 0; seed < WORLDS; seed++) {
      List<RandomSystem> systems = worlds.get(seed);
      assertWithMessage("seed %s:\n%s", seed, sourceOf(systems))
          .that(waitsIn(generated.get("w" + seed + "/Game_World.java")))
          .isEqualTo(leastWaits(systems));
      for (int i = 1; i < SYSTEMS; i++) {
        RandomSystem earlier = systems.get(i - 1);
        RandomSystem later = systems.get(i);
        if (!conflict(earlier, later, watchedBy(systems))
            && contested(earlier, later, (first, second) -> true)) {
          freedByFilters++;
        }
      }
    }
    // Without such pairs, a planner that ignored filters would pass.
    assertThat(freedByFilters).isAtLeast(10);
  }

  private static boolean conflict(RandomSystem earlier, RandomSystem later, Set<String> watched) {
    return earlier.takesCommands
        || excludes(earlier, later)
        || excludes(later, earlier)
        || contested(
            earlier,
            later,
            (first, second) ->
                !Collections.disjoint(first.entities(), second.entities())
                    || (first.writes() && second.writes() && watched.contains(first.component())));
  }

  private static boolean excludes(RandomSystem one, RandomSystem other) {
    return one.takesWorld
        || !Collections.disjoint(one.sharedWrites, other.sharedWrites)
        || !Collections.disjoint(one.sharedWrites, other.sharedReads)
        || (one.mainThread && (other.mainThread || other.usesEvents));
  }

  /** Whether one writes a component that the other touches, in a way that passes a test. */
  private static boolean contested(
      RandomSystem one,
      RandomSystem other,
      BiPredicate<RandomSystem.Touch, RandomSystem.Touch> test) {
    return one.touches.stream()
        .anyMatch(
            first ->
                other.touches.stream()
                    .anyMatch(
                        second ->
                            first.component().equals(second.component())
                                && (first.writes() || second.writes())
                                && test.test(first, second)));
  }

  /** The transitive closure of all conflicts, less each pair that has a third system between. */
  private static List<List<Integer>> leastWaits(List<RandomSystem> systems) {
    boolean[][] before = new boolean[SYSTEMS][SYSTEMS];
    List<List<Integer>> waits = new ArrayList<>();
    for (int later = 0; later < SYSTEMS; later++) {
      List<Integer> direct = new ArrayList<>();
      for (int earlier = later - 1; earlier >= 0; earlier--) {
        boolean implied = false;
        for (int between = earlier + 1; between < later; between++) {
          implied |= before[earlier][between] && before[between][later];
        }
        before[earlier][later] =
            implied || conflict(systems.get(earlier), systems.get(later), watchedBy(systems));
        if (before[earlier][later] && !implied) {
          direct.add(0, earlier);
        }
      }
      waits.add(direct);
    }
    return waits;
  }

  private static Set<String> watchedBy(List<RandomSystem> systems) {
    return systems.stream().flatMap(system -> system.watched.stream()).collect(Collectors.toSet());
  }

  static List<List<Integer>> waitsIn(String definition) {
    Pattern number = Pattern.compile("\\d+");
    return STEP.matcher(definition)
        .results()
        .map(
            step ->
                number
                    .matcher(step.group(1))
                    .results()
                    .map(found -> Integer.valueOf(found.group()))
                    .toList())
        .toList();
  }

  private static String sourceOf(List<RandomSystem> systems) {
    return systems.stream().map(RandomSystem::source).collect(Collectors.joining());
  }
}
