package dev.colonnade.samples.guide.saving;

import dev.colonnade.Codec;
import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.util.random.RandomGenerator;

// @start region=dice
/** A SplitMix64 generator. Unlike {@code java.util.Random}, it can give out its state. */
public final class Dice implements RandomGenerator {
  public static final Codec<Dice> CODEC =
      new Codec<>() {
        @Override
        public void write(Dice dice, DataOutput out) throws IOException {
          out.writeLong(dice.state);
        }

        @Override
        public Dice read(DataInput in) throws IOException {
          return new Dice(in.readLong());
        }
      };

  private long state;

  public Dice(long seed) {
    state = seed;
  }

  @Override
  public long nextLong() {
    state += 0x9E3779B97F4A7C15L;
    long bits = (state ^ (state >>> 30)) * 0xBF58476D1CE4E5B9L;
    bits = (bits ^ (bits >>> 27)) * 0x94D049BB133111EBL;
    return bits ^ (bits >>> 31);
  }
}
// @end
