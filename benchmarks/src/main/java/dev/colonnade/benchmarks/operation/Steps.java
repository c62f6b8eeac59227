package dev.colonnade.benchmarks.operation;

import dev.colonnade.benchmarks.game.Contender;
import java.util.function.LongSupplier;

/** An operation made of its parts. */
record Steps(Runnable before, LongSupplier work, LongSupplier result, Runnable end)
    implements Operation {
  /** Work on a world whose state is the result. */
  static Steps on(Contender world, Runnable work) {
    return of(work, world::digest, world::close);
  }

  static Steps of(Runnable work, LongSupplier result, Runnable end) {
    LongSupplier run =
        () -> {
          work.run();
          return 0;
        };
    return new Steps(() -> {}, run, result, end);
  }

  Steps after(Runnable preparation) {
    return new Steps(preparation, work, result, end);
  }

  Steps digestedBy(LongSupplier digest) {
    return new Steps(before, work, digest, end);
  }

  @Override
  public long run() {
    return work.getAsLong();
  }

  @Override
  public void prepare() {
    before.run();
  }

  @Override
  public long digest() {
    return result.getAsLong();
  }

  @Override
  public void close() {
    end.run();
  }
}
