package dev.colonnade.inspector;

import static dev.colonnade.internal.schedule.ScheduleControl.METER_WIDTH;

import dev.colonnade.internal.schedule.ScheduleControl;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What each system has cost over the last seconds. A step adds to it without making garbage. */
final class Timings {
  static final double BUCKET_SECONDS = 0.25;
  private static final long BUCKET_NANOS = (long) (BUCKET_SECONDS * 1e9);
  private static final int BUCKETS = 41;
  private static final int RATE_BUCKETS = 4;

  private final ScheduleControl schedules;
  private final long start = System.nanoTime();
  private final long[][] before;
  private final long[][] after;
  // For each schedule, a ring by period.
  private final Bucket[][] buckets;

  /**
   * One system's averages in each period, oldest first; null where it did not run.
   *
   * @param micros for each step of its schedule
   * @param entities for each of its runs
   */
  record Series(List<@Nullable Float> micros, List<@Nullable Float> entities) {}

  private static final class Bucket {
    final long[] totals;
    long period = -1;
    int steps;

    Bucket(int width) {
      totals = new long[width];
    }
  }

  Timings(ScheduleControl schedules) {
    this.schedules = schedules;
    int count = schedules.outlines().size();
    before = new long[count][];
    after = new long[count][];
    buckets = new Bucket[count][BUCKETS];
    for (int i = 0; i < count; i++) {
      int width = schedules.outlines().get(i).systems().size() * METER_WIDTH;
      before[i] = new long[width];
      after[i] = new long[width];
      Arrays.setAll(buckets[i], unused -> new Bucket(width));
    }
  }

  /** A system in several schedules has one meter, so each step takes its own difference. */
  void beforeStep(int schedule) {
    schedules.readMeters(schedule, before[schedule]);
  }

  void afterStep(int schedule) {
    long[] from = before[schedule];
    long[] to = after[schedule];
    schedules.readMeters(schedule, to);
    Bucket bucket = bucket(schedule, period());
    bucket.steps++;
    for (int i = 0; i < to.length; i++) {
      // The game resets the meters when it starts to measure for itself.
      bucket.totals[i] += Math.max(0, to[i] - from[i]);
    }
  }

  double stepsPerSecond(int schedule) {
    long now = period();
    long first = Math.max(0, now - RATE_BUCKETS);
    int steps = 0;
    for (long period = first; period < now; period++) {
      steps += bucket(schedule, period).steps;
    }
    return steps / (Math.max(1, now - first) * BUCKET_SECONDS);
  }

  Series series(int schedule, int place) {
    Series series = new Series(new ArrayList<>(BUCKETS), new ArrayList<>(BUCKETS));
    long now = period();
    for (long period = now - BUCKETS + 1; period <= now; period++) {
      Bucket bucket = bucket(schedule, period);
      int at = place * METER_WIDTH;
      long runs = bucket.totals[at];
      series.entities.add(runs == 0 ? null : (float) bucket.totals[at + 1] / runs);
      series.micros.add(bucket.steps == 0 ? null : bucket.totals[at + 2] / 1000f / bucket.steps);
    }
    return series;
  }

  private long period() {
    return (System.nanoTime() - start) / BUCKET_NANOS;
  }

  /** The bucket of a recent period, emptied first if it still holds an older one. */
  private Bucket bucket(int schedule, long period) {
    Bucket bucket = buckets[schedule][Math.floorMod(period, BUCKETS)];
    if (bucket.period < period) {
      bucket.period = period;
      bucket.steps = 0;
      Arrays.fill(bucket.totals, 0);
    }
    return bucket;
  }
}
