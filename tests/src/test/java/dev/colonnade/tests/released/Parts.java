package dev.colonnade.tests.released;

import dev.colonnade.Entity;
import dev.colonnade.annotations.Component;
import dev.colonnade.annotations.Event;
import dev.colonnade.annotations.Exclusive;
import dev.colonnade.annotations.Resource;

/** The data of a {@link Colony}. */
final class Parts {
  private Parts() {}

  /** Systems stir in the entity's id and its place in their order, and draw their luck from it. */
  @Component
  record Genes(long bits) {}

  /** Watched by change filters, and a sort key with many ties. */
  @Component
  record Rank(int level) {}

  @Component
  record Name(String text) {}

  @Component
  record Friend(Entity entity) {}

  /** Has hooks that issue commands. */
  @Component
  record Nest(int eggs) {}

  /** Has add and remove hooks, but no replace hook. */
  @Component
  record Scent(int strength) {}

  @Component
  record Branch(long sap) {}

  /** Sorts before the others, though its class would not. */
  @Component(name = "Alert")
  record Wary() {}

  @Component
  record Wet() {}

  @Component(oneFrame = true)
  record Startled(int strength) {}

  @Exclusive
  interface Job {}

  @Component
  record Digging(int depth) implements Job {}

  @Component
  record Idle() implements Job {}

  @Component
  enum Carrying implements Job {
    LEAF,
    SEED
  }

  @Event
  record Cry(Entity from, long pitch) {}

  /** Brings the {@link Trail} into the checksum, which covers record resources. */
  @Resource
  record Digest(long hash) {}

  /** Folds what one step visits in order, so that any other id or order gives another hash. */
  @Resource(saved = false)
  static final class Trail {
    private long hash;

    long add(long value) {
      hash = mix(hash + value);
      return hash;
    }

    long visit(Entity entity) {
      return add(entity.id());
    }

    long take() {
      long taken = hash;
      hash = 0;
      return taken;
    }
  }

  static long mix(long bits) {
    long mixed = (bits ^ (bits >>> 31)) * 0x9E3779B97F4A7C15L + 1;
    return mixed ^ (mixed >>> 29);
  }

  /** A number below {@code bound} that follows from the bits. */
  static int draw(int bound, long bits) {
    return Math.floorMod(mix(bits + bound), bound);
  }
}
