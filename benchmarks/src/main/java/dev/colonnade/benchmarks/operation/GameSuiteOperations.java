package dev.colonnade.benchmarks.operation;

import dev.colonnade.WorldBuilder;
import dev.colonnade.benchmarks.game.Digest;
import dev.colonnade.benchmarks.game.Heap;
import dev.colonnade.benchmarks.gamesuite.GameWorld;
import dev.colonnade.benchmarks.gamesuite.Scene;
import dev.colonnade.benchmarks.gamesuite.Script;
import dev.colonnade.benchmarks.gamesuite.colonnade.AggregatedStage;
import dev.colonnade.benchmarks.gamesuite.colonnade.ChunkedStage;
import dev.colonnade.benchmarks.gamesuite.colonnade.ColonnadeWorld;
import dev.colonnade.benchmarks.gamesuite.colonnade.Stage;
import dev.colonnade.benchmarks.gamesuite.peers.ArtemisWorld;
import dev.colonnade.benchmarks.gamesuite.peers.AshleyWorld;
import dev.colonnade.benchmarks.gamesuite.peers.DominionWorld;
import dev.colonnade.benchmarks.gamesuite.peers.fleks.FleksWorld;
import java.util.function.Consumer;

/** The rows of the game suite. */
final class GameSuiteOperations {
  /**
   * Enough for the JIT to record the types that it meets, and too few for it to settle on loops.
   */
  private static final int REHEARSAL_STEPS = 40;

  private static final int REHEARSAL_ACTORS = 200;

  private GameSuiteOperations() {}

  /** The schedule by which Colonnade plays a row. */
  private static Consumer<Stage> schedule(Task task) {
    return switch (task) {
      case STATUS -> Stage::status;
      case SPARSE_STATUS -> Stage::sparseStatus;
      case TURNOVER -> Stage::turnover;
      case CHASE -> Stage::chase;
      case TREE -> Stage::tree;
      case TREE_TURNOVER -> Stage::treeTurnover;
      case SORTED -> Stage::sorted;
      case OBJECTS -> Stage::moveObjects;
      case RECORD_QUERY -> Stage::moveRecordRows;
      case INTERFACE_QUERY -> Stage::moveInterfaceRows;
      case WHOLE_FRAME, FIRST_FRAMES -> Stage::frame;
      default -> throw new IllegalArgumentException(task + " is not a row of the game suite.");
    };
  }

  static Operation setUp(Case c) {
    if (!c.task().startsCold()) {
      rehearse(c.on());
    }
    Scene scene = new Scene(c.task().script().orElseThrow(), c.entities());
    GameWorld world = filled(c.task(), c.on(), scene);
    Heap.settle(c.entities());
    int steps = c.task().stepsPerRun();
    Runnable work =
        () -> {
          for (int step = 0; step < steps; step++) {
            scene.advance();
            world.step();
          }
        };
    return Steps.of(work, () -> Digest.mix(world.digest(), scene.digest()), world::close);
  }

  /**
   * Plays a small game with every type and many systems. A row alone would leave the library's
   * shared call sites with one target each, which no real game does.
   */
  private static void rehearse(Implementation on) {
    Scene scene = new Scene(Script.FRAME, REHEARSAL_ACTORS);
    try (GameWorld world = filled(Task.WHOLE_FRAME, on, scene)) {
      for (int step = 0; step < REHEARSAL_STEPS; step++) {
        scene.advance();
        world.step();
        for (int round = 0; round < 10; round++) {
          world.replaceProps();
        }
      }
    }
  }

  private static GameWorld filled(Task task, Implementation on, Scene scene) {
    GameWorld world =
        switch (on) {
          case COLONNADE -> colonnade(ChunkedStage.builder(), task, scene);
          case AGGREGATION -> colonnade(AggregatedStage.builder(), task, scene);
          case ARTEMIS -> new ArtemisWorld(scene);
          case ASHLEY -> new AshleyWorld(scene);
          case DOMINION -> new DominionWorld(scene);
          case FLEKS -> new FleksWorld(scene);
          case ARRAYS -> throw new IllegalArgumentException("Arrays do not play the game suite.");
        };
    world.replaceProps();
    world.populate();
    return world;
  }

  private static GameWorld colonnade(WorldBuilder<Stage> builder, Task task, Scene scene) {
    Consumer<Stage> populate = task == Task.OBJECTS ? Stage::populateWithObjects : Stage::populate;
    return new ColonnadeWorld(builder, scene, populate, schedule(task));
  }
}
