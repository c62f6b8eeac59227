package dev.colonnade.benchmarks.game;

import java.util.Arrays;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The limit: no entities and no library, only a set of exactly sized arrays for each shape. */
public final class HandWrittenArrays {
  private final Group[] groups;

  /** Lays out a population. */
  public HandWrittenArrays(Population population) {
    Map<Integer, IntStream.Builder> slots = new TreeMap<>();
    for (int slot = 0; slot < population.entities(); slot++) {
      slots
          .computeIfAbsent(population.shapes().applyAsInt(slot), s -> IntStream.builder())
          .add(slot);
    }
    groups =
        slots.entrySet().stream()
            .map(shape -> new Group(shape.getKey(), shape.getValue().build().toArray()))
            .toArray(Group[]::new);
  }

  /** Runs {@link Program#MOVE}. */
  public void move() {
    for (Group group : groups) {
      group.move();
    }
  }

  /** Runs {@link Program#FRAME}. */
  public void frame() {
    for (Group group : groups) {
      group.frame();
    }
  }

  /** Copies positions and velocities to arrays of the same population. */
  public void copyMotionTo(HandWrittenArrays other) {
    for (int i = 0; i < groups.length; i++) {
      Group from = groups[i];
      Group to = other.groups[i];
      System.arraycopy(from.x, 0, to.x, 0, from.x.length);
      System.arraycopy(from.y, 0, to.y, 0, from.y.length);
      System.arraycopy(from.dx, 0, to.dx, 0, from.dx.length);
      System.arraycopy(from.dy, 0, to.dy, 0, from.dy.length);
    }
  }

  /** As {@link Contender#digest()}. */
  public long digest() {
    return Stream.of(groups).mapToLong(Group::digest).sum();
  }

  private static final class Group {
    final int shape;
    final float[] x;
    final float[] y;
    final float[] dx;
    final float[] dy;
    final float[] weight;
    final int[] health;
    final int[] burn;
    final int[] ticks;
    final int[] rounds;

    Group(int shape, int[] slots) {
      this.shape = shape;
      x = new float[slots.length];
      y = new float[slots.length];
      dx = new float[slots.length];
      dy = new float[slots.length];
      for (int i = 0; i < slots.length; i++) {
        x[i] = Rules.x(slots[i]);
        y[i] = Rules.y(slots[i]);
        dx[i] = Rules.dx(slots[i]);
        dy[i] = Rules.dy(slots[i]);
      }
      weight = new float[Traits.has(shape, Traits.MASS) ? slots.length : 0];
      Arrays.fill(weight, Rules.WEIGHT);
      health = owners(slots, Traits.HEALTH).map(Rules::health).toArray();
      burn = owners(slots, Traits.BURNING).map(slot -> Rules.BURN_DAMAGE).toArray();
      ticks = owners(slots, Traits.COOLDOWN).map(Rules::ticks).toArray();
      rounds = owners(slots, Traits.COOLDOWN).map(Rules::rounds).toArray();
    }

    /** All the slots or none: the arrays of a trait that the shape lacks are empty. */
    private IntStream owners(int[] slots, int trait) {
      return Traits.has(shape, trait) ? IntStream.of(slots) : IntStream.empty();
    }

    void move() {
      for (int i = 0; i < x.length; i++) {
        x[i] += dx[i] * Rules.DELTA;
        y[i] += dy[i] * Rules.DELTA;
      }
    }

    void frame() {
      fall();
      move();
      bounce();
      if (burn.length > 0) {
        burn();
      } else {
        heal();
      }
      revive();
      reload();
    }

    private void fall() {
      for (int i = 0; i < weight.length; i++) {
        if (dy[i] > Rules.TERMINAL_SPEED) {
          dy[i] -= weight[i] * Rules.DELTA;
        }
      }
    }

    private void bounce() {
      for (int i = 0; i < x.length; i++) {
        if (Rules.escapes(x[i], dx[i])) {
          dx[i] = -dx[i];
        }
        if (Rules.escapes(y[i], dy[i])) {
          dy[i] = -dy[i];
        }
      }
    }

    private void burn() {
      for (int i = 0; i < health.length; i++) {
        health[i] -= burn[i];
      }
    }

    private void heal() {
      for (int i = 0; i < health.length; i++) {
        if (health[i] < Rules.FULL_HEALTH) {
          health[i]++;
        }
      }
    }

    private void revive() {
      for (int i = 0; i < health.length; i++) {
        if (health[i] <= 0) {
          health[i] = Rules.FULL_HEALTH;
          y[i] = Rules.EDGE;
        }
      }
    }

    private void reload() {
      for (int i = 0; i < ticks.length; i++) {
        if (--ticks[i] == 0) {
          ticks[i] = Rules.RELOAD_TICKS;
          rounds[i]++;
        }
      }
    }

    long digest() {
      long sum = 0;
      for (int i = 0; i < x.length; i++) {
        sum +=
            Digest.of(
                x[i], y[i], dx[i], dy[i], at(health, i), at(burn, i), at(ticks, i), at(rounds, i));
      }
      return sum;
    }

    private static int at(int[] column, int row) {
      return column.length == 0 ? 0 : column[row];
    }
  }
}
