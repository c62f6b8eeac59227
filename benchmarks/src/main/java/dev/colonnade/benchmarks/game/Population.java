package dev.colonnade.benchmarks.game;

import java.util.Arrays;
import java.util.SplittableRandom;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;

/**
 * Fills a world in the same way for every library.
 *
 * @param entities the number of entities that move, in slots from 0
 * @param shapes the traits of each slot
 */
public record Population(int entities, IntUnaryOperator shapes) {
  private static final int BYSTANDERS = 10 * Traits.COUNT;
  private static final int BYSTANDER_ROUNDS = 10;
  private static final int AGEING_ROUNDS = 4;

  /** Entities with a position and a velocity alone. */
  public static Population plain(int entities) {
    return new Population(entities, slot -> 0);
  }

  /** The slots that a contender needs. */
  public int slots() {
    return entities + BYSTANDERS;
  }

  /** Spawns the entities, in order of slot or at random. */
  public void fill(Contender world, boolean shuffled) {
    useEveryType(world);
    for (int slot : shuffled ? shuffledSlots(0) : IntStream.range(0, entities).toArray()) {
      spawn(world, slot);
    }
    world.flush();
    Heap.settle(entities);
  }

  /**
   * Replaces a random half of the entities with their equals, several times. That scatters objects
   * over the heap and ids over rows, as play does. Collecting after each round keeps the objects
   * where they were allocated.
   */
  public void age(Contender world) {
    for (int round = 1; round <= AGEING_ROUNDS; round++) {
      int[] replaced = Arrays.copyOf(shuffledSlots(round), entities / 2);
      for (int slot : replaced) {
        world.despawn(slot);
      }
      world.flush();
      for (int slot : replaced) {
        spawn(world, slot);
      }
      world.flush();
      Heap.settle(entities);
    }
  }

  /** Every slot once, in an order that depends on the seed alone. */
  public int[] shuffledSlots(long seed) {
    SplittableRandom random = new SplittableRandom(seed);
    int[] slots = new int[entities];
    for (int slot = 0; slot < entities; slot++) {
      int place = random.nextInt(slot + 1);
      slots[slot] = slots[place];
      slots[place] = slot;
    }
    return slots;
  }

  private void spawn(Contender world, int slot) {
    world.spawn(slot);
    for (int rest = shapes.applyAsInt(slot); rest != 0; rest &= rest - 1) {
      world.add(slot, Integer.numberOfTrailingZeros(rest));
    }
  }

  /**
   * Spawns, changes, reads and despawns bystanders of every type before anything else runs, so that
   * the JIT sees a library's shared call sites as megamorphic, as it would in a game.
   */
  private void useEveryType(Contender world) {
    for (int round = 0; round < BYSTANDER_ROUNDS; round++) {
      for (int i = 0; i < BYSTANDERS; i++) {
        int slot = entities + i;
        int own = i % Traits.COUNT;
        int other = (own + 1) % Traits.COUNT;
        if (round > 0) {
          world.despawn(slot);
        }
        world.spawnWithOnly(slot, own);
        world.add(slot, other);
        if (other >= Traits.FIRST_FILLER && world.readFiller(slot, other) != other) {
          throw new IllegalStateException(world + " lost the value of trait " + other + ".");
        }
        world.remove(slot, other);
      }
      world.flush();
    }
  }
}
