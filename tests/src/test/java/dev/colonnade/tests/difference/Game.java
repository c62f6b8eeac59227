package dev.colonnade.tests.difference;

import dev.colonnade.Codec;
import dev.colonnade.Entity;
import dev.colonnade.EventReader;
import dev.colonnade.World;
import dev.colonnade.WorldBuilder;
import dev.colonnade.annotations.*;
import dev.colonnade.annotations.Component;
import dev.colonnade.annotations.Ecs;
import dev.colonnade.annotations.Event;
import dev.colonnade.annotations.Every;
import dev.colonnade.annotations.Once;
import dev.colonnade.annotations.Resource;
import dev.colonnade.annotations.Schedule;
import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

@Ecs
interface Game extends World {
  @Schedule(Rules.class)
  void update(float delta);

  @Component
  record Position(float x, double y) {}

  @Component
  record Target(Entity entity) {}

  @Component(sparse = true)
  record Stunned(int turns) {}

  @Component
  enum Mood {
    CALM,
    ANGRY
  }

  record Item(String name, int weight) {}

  sealed interface Order {
    record Wait(int turns) implements Order {}

    record Work(int turns) implements Order {}
  }

  @Component
  @SuppressWarnings("ArrayRecordComponent")
  record Pack(
      List<Item> items,
      Map<String, List<Float>> prices,
      Set<String> tags,
      int[] counts,
      Optional<Order> order) {
    static Pack sample() {
      return new Pack(
          new ArrayList<>(List.of(new Item("rope", 2), new Item("lamp", 3))),
          new HashMap<>(Map.of("rope", new ArrayList<>(List.of(1f, 2f)))),
          new HashSet<>(Set.of("old")),
          new int[3],
          Optional.of(new Order.Wait(1)));
    }

    Pack with(Order other) {
      return new Pack(items, prices, tags, counts, Optional.ofNullable(other));
    }
  }

  @Component
  final class Link {
    int value;
    transient int cache;
    Link left;
    Link right;
  }

  /** Is data, and has a codec that writes only the value. */
  final class Cell {
    int value;
    Cell left;
    Cell right;
  }

  @Component
  record Coded(Cell cell, BitSet bits) {}

  @Component(saved = false)
  record Sprite(int frame) {}

  @Resource
  final class Score {
    int points;
    final List<String> feats = new ArrayList<>();
  }

  @Resource(saved = false)
  final class Screen {
    int width;
  }

  @Event
  record Hit(int damage, Entity by) {}

  final class Rules {
    @Once
    static void listen(EventReader<Hit> hits, Score score, Screen screen) {}

    @Once
    @Every(seconds = 10)
    static void rarely() {}
  }

  static WorldBuilder<Game> withCodecs(WorldBuilder<Game> builder) {
    return builder
        .codec(
            BitSet.class,
            new Codec<BitSet>() {
              @Override
              public void write(BitSet bits, DataOutput out) throws IOException {
                out.writeByte(bits.isEmpty() ? 0 : bits.toByteArray()[0]);
              }

              @Override
              public BitSet read(DataInput in) throws IOException {
                return BitSet.valueOf(new byte[] {in.readByte()});
              }
            })
        .codec(
            Cell.class,
            new Codec<Cell>() {
              @Override
              public void write(Cell cell, DataOutput out) throws IOException {
                out.writeInt(cell.value);
              }

              @Override
              public Cell read(DataInput in) throws IOException {
                Cell cell = new Cell();
                cell.value = in.readInt();
                return cell;
              }
            });
  }
}
