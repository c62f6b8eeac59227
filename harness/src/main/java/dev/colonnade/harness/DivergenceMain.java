package dev.colonnade.harness;

import dev.colonnade.Difference;
import dev.colonnade.SyncCheck;
import dev.colonnade.World;
import java.util.List;
import java.util.StringJoiner;

/** The forked side of a comparison whose checksums differ: steps both layouts until they part. */
final class DivergenceMain {
  private static final int DIFFERENCES_SHOWN = 5;

  private DivergenceMain() {}

  public static void main(String[] args) {
    TrialMain.answer(args[0], DivergenceMain::find);
  }

  static String find(Trial trial) {
    StringJoiner text = new StringJoiner("\n");
    int step = 0;
    try (Side<?> chunks = Side.of(trial, Layout.CHUNKS);
        Side<?> objects = Side.of(trial, Layout.AGGREGATION)) {
      // Checksums ignore ids, and differences go by them.
      boolean equalSoFar = true;
      for (; chunks.world.checksum() == objects.world.checksum(); step++) {
        if (step == trial.totalSteps()) {
          return "Side by side in one JVM the layouts agree, so look for a clock or a random seed.";
        }
        List<Difference> found =
            equalSoFar ? Difference.between(chunks.world, objects.world) : List.of();
        if (!found.isEmpty()) {
          equalSoFar = false;
          text.add(
              "Ids, or other state that checksums leave out, first differ " + when(step) + ":");
          list(text, found);
          text.add("From there on, one id may name different entities on the two layouts.");
        }
        chunks.step();
        objects.step();
      }
      text.add("The checksums first differ " + when(step) + ". Chunks against aggregation:");
      list(text, Difference.between(chunks.world, objects.world));
    }
    return (step == 0 ? text : text.add(checkAlone(trial, step))).toString();
  }

  /** A step that differs from itself on one layout has a cause that a system can be named for. */
  private static String checkAlone(Trial trial, int step) {
    try (Side<?> side = Side.of(trial, Layout.CHUNKS)) {
      for (int done = 1; done < step; done++) {
        side.step();
      }
      SyncCheck.Result result = SyncCheck.run(side.world, 1, side::step);
      return result.matches()
          ? "On chunks that step repeats after a rollback, so look for what depends on the order of entities."
          : "A SyncCheck of that step alone, on chunks, says: " + result;
    } catch (IllegalStateException cannotRollBack) {
      return "That step could not be checked with a rollback: " + cannotRollBack.getMessage();
    }
  }

  private static String when(int step) {
    return step == 0 ? "before the first step" : "after step " + step;
  }

  private static void list(StringJoiner text, List<Difference> differences) {
    differences.stream().limit(DIFFERENCES_SHOWN).forEach(each -> text.add("  " + each));
    if (differences.size() > DIFFERENCES_SHOWN) {
      text.add("  and " + (differences.size() - DIFFERENCES_SHOWN) + " more");
    }
  }

  /** One layout's world, with a scenario of its own. */
  private record Side<W extends World>(Scenario<W> scenario, W world) implements AutoCloseable {
    static Side<?> of(Trial trial, Layout layout) {
      return populate(trial.newScenario(), layout, trial.entities());
    }

    private static <W extends World> Side<W> populate(
        Scenario<W> scenario, Layout layout, int entities) {
      return new Side<>(scenario, scenario.populate(layout.builder(scenario), entities));
    }

    void step() {
      scenario.step(world);
    }

    @Override
    public void close() {
      world.close();
    }
  }
}
