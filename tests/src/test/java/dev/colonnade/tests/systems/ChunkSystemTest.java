package dev.colonnade.tests.systems;

import static com.google.common.truth.Truth.assertThat;
import static dev.colonnade.tests.support.Internals.MAX_ROWS;

import dev.colonnade.Chunk;
import dev.colonnade.Entity;
import dev.colonnade.Lookup;
import dev.colonnade.World;
import dev.colonnade.annotations.Ecs;
import dev.colonnade.annotations.ForEachChunk;
import dev.colonnade.annotations.Maybe;
import dev.colonnade.annotations.Read;
import dev.colonnade.annotations.Schedule;
import dev.colonnade.annotations.With;
import dev.colonnade.annotations.Without;
import dev.colonnade.tests.support.Log;
import dev.colonnade.tests.support.WorldTest;
import dev.colonnade.tests.systems.ChunkSystemTest.Furnace;
import dev.colonnade.tests.systems.Components.Fuel;
import dev.colonnade.tests.systems.Components.Heat;
import dev.colonnade.tests.systems.Components.Lit;
import dev.colonnade.tests.systems.Components.Wet;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

final class ChunkSystemTest extends WorldTest<Furnace> {
  static final class Burning {
    @ForEachChunk
    @Without(Wet.class)
    static void burn(Chunk chunk, HeatColumns heat, @Maybe @Read FuelColumns fuel) {
      for (int row = 0; row < chunk.size(); row++) {
        heat.degrees()[row] += fuel == null ? -1 : fuel.litres()[row];
      }
    }
  }

  static final class Listing {
    @ForEachChunk
    @With(Heat.class)
    @Without(Wet.class)
    static void list(Chunk chunk, Log log) {
      assertThat(chunk.size()).isGreaterThan(0);
      for (int row = 0; row < chunk.size(); row++) {
        log.add(Map.entry(chunk.offset() + row, chunk.entity(row)));
      }
    }
  }

  static final class Numbering {
    @ForEachChunk(parallel = true)
    static void number(Chunk chunk, HeatColumns heat) {
      for (int row = 0; row < chunk.size(); row++) {
        heat.degrees()[row] = chunk.offset() + row;
      }
    }
  }

  static final class Radiating {
    @ForEachChunk
    static void radiate(Chunk chunk, HeatColumns heat, Lookup<MutableHeat> heats) {
      for (int row = 0; row < chunk.size(); row++) {
        heats.get(chunk.entity(row)).addDegrees(10 * heat.degrees()[row]);
      }
    }
  }

  @Ecs
  interface Furnace extends World {
    @Schedule(Radiating.class)
    void radiate();

    @Schedule(Burning.class)
    void burn();

    @Schedule(Listing.class)
    void list();

    @Schedule(Numbering.class)
    void number();
  }

  ChunkSystemTest() {
    super(Furnace.class);
  }

  @Test
  void columnsAreWrittenAndOptionalOnesAreNullWhereAbsent() {
    Entity fed = world.spawn(new Heat(10), new Fuel(5));
    Entity starved = world.spawn(new Heat(10));
    Entity fedToo = world.spawn(new Heat(20), new Fuel(7));
    Entity wet = world.spawn(new Heat(10), new Fuel(5), new Wet());
    world.burn();

    assertThat(Stream.of(fed, starved, fedToo, wet).map(e -> world.get(e, Heat.class).degrees()))
        .containsExactly(15, 9, 27, 10)
        .inOrder();
  }

  @Test
  void offsetCountsTheMatchingRowsBefore() {
    world.spawnMany(MAX_ROWS + 3, new Heat(0));
    world.spawnMany(5, new Heat(0), new Wet());
    world.spawnMany(2, new Heat(0), new Lit());
    world.despawn(world.spawn(new Heat(0), new Fuel(0)));
    world.list();

    List<Entity> order = world.select(Heat.class).without(Wet.class).stream().toList();
    assertThat(logged())
        .containsExactlyElementsIn(
            IntStream.range(0, MAX_ROWS + 5).mapToObj(i -> Map.entry(i, order.get(i))).toList())
        .inOrder();
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 3})
  void parallelChunksKnowTheirOffsets(int threads) {
    Furnace furnace = open(builder().threads(threads));
    furnace.spawnMany(2 * MAX_ROWS + 1, new Heat(-1));
    furnace.spawnMany(7, new Heat(-1), new Lit());
    furnace.number();

    assertThat(
            furnace.select(Heat.class).stream()
                .mapToInt(e -> furnace.get(e, Heat.class).degrees())
                .toArray())
        .isEqualTo(IntStream.range(0, 2 * MAX_ROWS + 8).toArray());
  }

  @Test
  void lookupWritesAnEntityOfTheChunkItself() {
    Entity entity = world.spawn(new Heat(1));
    world.radiate();
    assertThat(world.get(entity, Heat.class)).isEqualTo(new Heat(11));
  }
}
