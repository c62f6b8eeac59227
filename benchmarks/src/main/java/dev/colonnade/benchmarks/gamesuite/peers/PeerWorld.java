package dev.colonnade.benchmarks.gamesuite.peers;

import dev.colonnade.benchmarks.gamesuite.Actors;
import dev.colonnade.benchmarks.gamesuite.GameWorld;
import dev.colonnade.benchmarks.gamesuite.Mechanic;
import dev.colonnade.benchmarks.gamesuite.Scene;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The code that a peer's user writes where the library has no feature. A JVM sees one subclass, so
 * the calls to it inline.
 *
 * <p>Each subclass keeps its handles in an array by seat, which is also its parents-first list.
 */
public abstract class PeerWorld implements GameWorld {
  protected final Scene scene;
  private final int[] childSeats;
  private final @Nullable DrawList drawList;

  protected PeerWorld(Scene scene) {
    this.scene = scene;
    this.childSeats =
        IntStream.range(0, scene.seats())
            .filter(s -> scene.parentOf(s) != Scene.NO_PARENT)
            .toArray();
    boolean draws = scene.script().mechanics().contains(Mechanic.DRAW);
    this.drawList = draws ? new DrawList(scene.seats()) : null;
  }

  /** Spawns an actor into a seat, with its parent's handle if it has a parent. */
  protected abstract void spawn(int seat, int generation);

  /** Despawns the actor in a seat, and no other. */
  protected abstract void despawn(int seat);

  /** Makes the actor in one seat the target of the actor in another. */
  protected abstract void setTarget(int seat, int targetSeat);

  /** Places the child in a seat at its offset from its parent. */
  protected abstract void followParent(int seat);

  @Override
  public final void populate() {
    for (int seat = 0; seat < scene.seats(); seat++) {
      spawn(seat, 0);
    }
    for (int seat = 0; seat < scene.seats(); seat++) {
      setTarget(seat, scene.targetOf(Actors.seed(seat, 0)));
    }
  }

  /** Fills the components of a new actor, and has it drawn. */
  protected final void start(Actor actor, int seat, int generation, long seed) {
    actor.start(scene, seat, generation, seed);
    if (drawList != null) {
      drawList.put(seat, actor.position(), actor.sprite());
    }
  }

  protected final void replace(int seat, int generation) {
    despawn(seat);
    spawn(seat, generation);
  }

  protected final void replaceTrees() {
    for (int tree = 0; tree < scene.treesToReplace(); tree++) {
      int root = scene.rootToReplace(tree);
      for (int seat = root; seat < root + Scene.TREE_SIZE; seat++) {
        replace(seat, scene.generation());
      }
    }
  }

  /** Places every child, for a world whose own order does not put parents first. */
  protected final void followParentsBySeat() {
    for (int seat : childSeats) {
      followParent(seat);
    }
  }

  protected final void draw() {
    if (drawList != null) {
      drawList.draw(scene);
    }
  }
}
