package dev.colonnade.tests.data.coded;

import dev.colonnade.Codec;
import dev.colonnade.Commands;
import dev.colonnade.EventReader;
import dev.colonnade.World;
import dev.colonnade.WorldBuilder;
import dev.colonnade.annotations.Component;
import dev.colonnade.annotations.Ecs;
import dev.colonnade.annotations.Event;
import dev.colonnade.annotations.ForEach;
import dev.colonnade.annotations.Once;
import dev.colonnade.annotations.Resource;
import dev.colonnade.annotations.Schedule;
import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;

/**
 * A game for release 0.1.0, which wrote the fixtures in {@code version1/farm}. Never change it. Its
 * herds have a codec. Its crops, which only a system spawns, could not be saved at the time.
 */
@Ecs
interface Farm extends World {
  final class Herd {
    int heads;
  }

  record Stalk(int height, Stalk below) {}

  @Component
  record Pen(Herd herd) {}

  @Component
  record Crop(List<Integer> yields, UUID id, Stalk stalk) {}

  @Component
  final class Soil {
    int water;
  }

  @Resource
  final class Barn {
    int bales;
  }

  @Event
  record Sow(Herd oxen) {}

  final class Seasons {
    private Seasons() {}

    @Once
    static void sow(EventReader<Sow> events, Barn barn, Commands commands) {
      for (Sow sow : events) {
        barn.bales += sow.oxen().heads;
        commands.spawn(
            new Crop(new ArrayList<>(), new UUID(1, barn.bales), new Stalk(1, null)), new Soil());
      }
    }

    @ForEach
    static void grow(Crop crop, Soil soil) {
      crop.yields().add(++soil.water);
    }

    @ForEach
    static void breed(Pen pen) {
      pen.herd().heads++;
    }
  }

  @Schedule(Seasons.class)
  void update();

  static Herd herd(int heads) {
    Herd herd = new Herd();
    herd.heads = heads;
    return herd;
  }

  static WorldBuilder<Farm> withCodecs(WorldBuilder<Farm> builder) {
    return builder.codec(Herd.class, new HerdCodec()).codec(Barn.class, new BarnCodec());
  }

  class HerdCodec implements Codec<Herd> {
    @Override
    public void write(Herd herd, DataOutput out) throws IOException {
      out.writeInt(herd.heads);
    }

    @Override
    public Herd read(DataInput in) throws IOException {
      return herd(in.readInt());
    }
  }

  class BarnCodec implements Codec<Barn> {
    @Override
    public void write(Barn barn, DataOutput out) throws IOException {
      out.writeInt(barn.bales);
    }

    @Override
    public Barn read(DataInput in) throws IOException {
      Barn barn = new Barn();
      barn.bales = in.readInt();
      return barn;
    }
  }
}
