package dev.colonnade.tests.saving;

import dev.colonnade.Codec;
import dev.colonnade.Entity;
import dev.colonnade.WorldBuilder;
import dev.colonnade.tests.saving.Parts.Bag;
import dev.colonnade.tests.saving.Parts.Rules;
import dev.colonnade.tests.saving.Parts.Score;
import dev.colonnade.tests.support.Layout;
import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;

/** Builds a {@link Sandbox} with its codecs. */
final class Sandboxes {
  private Sandboxes() {}

  static Sandbox create(Layout layout) {
    return builder(layout).build();
  }

  static Sandbox onOtherLayout(Layout layout) {
    return create(layout == Layout.CHUNKED ? Layout.AGGREGATED : Layout.CHUNKED);
  }

  static WorldBuilder<Sandbox> builder(Layout layout) {
    return withoutBagCodec(layout).codec(Bag.class, new BagCodec());
  }

  static WorldBuilder<Sandbox> withoutBagCodec(Layout layout) {
    return layout
        .builder(Sandbox.class)
        .resource(new Rules(1, Entity.NONE))
        .codec(Score.class, new ScoreCodec())
        .codec(Sandbox.Count.class, new CountCodec());
  }

  static class BagCodec implements Codec<Bag> {
    @Override
    public void write(Bag bag, DataOutput out) throws IOException {
      out.writeInt(bag.items.size());
      for (String item : bag.items) {
        out.writeUTF(item);
      }
    }

    @Override
    public Bag read(DataInput in) throws IOException {
      Bag bag = new Bag();
      for (int left = in.readInt(); left > 0; left--) {
        bag.items.add(in.readUTF());
      }
      return bag;
    }
  }

  private static final class ScoreCodec implements Codec<Score> {
    @Override
    public void write(Score score, DataOutput out) throws IOException {
      out.writeLong(score.total);
    }

    @Override
    public Score read(DataInput in) throws IOException {
      Score score = new Score();
      score.total = in.readLong();
      return score;
    }
  }

  private static final class CountCodec implements Codec<Sandbox.Count> {
    @Override
    public void write(Sandbox.Count count, DataOutput out) throws IOException {
      out.writeInt(count.steps);
    }

    @Override
    public Sandbox.Count read(DataInput in) throws IOException {
      Sandbox.Count count = new Sandbox.Count();
      count.steps = in.readInt();
      return count;
    }
  }
}
