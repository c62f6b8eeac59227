package dev.colonnade.tests.released;

import static dev.colonnade.tests.released.Parts.mix;

import dev.colonnade.Commands;
import dev.colonnade.Entity;
import dev.colonnade.World;
import dev.colonnade.annotations.Ecs;
import dev.colonnade.annotations.ForEach;
import dev.colonnade.annotations.Once;
import dev.colonnade.annotations.Schedule;
import dev.colonnade.tests.released.Parts.Cry;
import dev.colonnade.tests.released.Parts.Digest;
import dev.colonnade.tests.released.Parts.Trail;
import java.util.List;

/**
 * A program whose every checksum depends on entity ids and iteration order. Release 0.1.0 recorded
 * it, so what it does must never change: to cover a new feature, write another program.
 */
@Ecs(hooks = Reflexes.class)
interface Colony extends World {
  @Schedule({Upheavals.Found.class, Census.class})
  void found();

  @Schedule({Crowd.class, Trees.class, Watchers.class, Census.class})
  void live();

  @Schedule({Upheavals.OneByOne.class, Census.class})
  void changeOneByOne();

  @Schedule({Upheavals.InBulk.class, Census.class})
  void changeInBulk();

  @Schedule({Upheavals.Cull.class, Census.class})
  void cull();

  @Schedule({Upheavals.Wipe.class, Census.class})
  void wipe();

  @Schedule(Archive.Keep.class)
  void keep();

  @Schedule(Archive.Restore.class)
  void rewind();

  @Schedule(Archive.Load.class)
  void reopen();

  @Schedule(Archive.LoadJson.class)
  void reopenJson();

  @Schedule({Archive.Merge.class, Census.class})
  void annex();

  /** Makes the calls that were recorded. */
  static void play(Colony colony) {
    List<Runnable> turns =
        List.of(
            colony::found,
            colony::changeOneByOne,
            colony::keep,
            colony::changeInBulk,
            colony::rewind,
            colony::changeOneByOne,
            colony::changeInBulk,
            colony::reopen,
            colony::cull,
            colony::keep,
            colony::found,
            colony::annex,
            colony::changeInBulk,
            colony::reopenJson,
            colony::wipe,
            colony::found);
    for (Runnable turn : turns) {
      turn.run();
      colony.live();
      colony.send(new Cry(Entity.NONE, 1));
      colony.live();
    }
  }

  /** Ends a step by putting all that it saw into the state. */
  final class Census {
    @ForEach
    static void count(Entity self, MutableGenes genes, Trail trail) {
      genes.addBits(trail.visit(self));
    }

    @Once
    static void seal(Digest digest, Trail trail, Commands commands) {
      commands.setResource(new Digest(mix(digest.hash() + trail.take())));
    }
  }
}
