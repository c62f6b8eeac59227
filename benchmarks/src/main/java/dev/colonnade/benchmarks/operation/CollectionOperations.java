package dev.colonnade.benchmarks.operation;

import dev.colonnade.Snapshot;
import dev.colonnade.benchmarks.colonnade.packs.ChunkedPacks;
import dev.colonnade.benchmarks.colonnade.packs.Packs;
import dev.colonnade.benchmarks.colonnade.packs.Packs.Item;
import dev.colonnade.benchmarks.colonnade.packs.Packs.Pack;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** A snapshot and a restore of entities that hold a list and a map, by Colonnade or by hand. */
final class CollectionOperations {
  private static final List<String> NAMES =
      List.of("axe", "bow", "cart", "drum", "flint", "gem", "hide", "ink");

  private CollectionOperations() {}

  static Operation setUp(Case c) {
    return c.on() == Implementation.ARRAYS ? byHand(c.entities()) : inAWorld(c.entities());
  }

  private static Operation inAWorld(int entities) {
    Packs world = ChunkedPacks.create();
    world.spawnEach(entities, number -> new Object[] {pack(number)});
    Snapshot snapshot = world.snapshot();
    return Steps.of(
        () -> world.restore(world.snapshot(snapshot)),
        () -> digest(world.select().stream().map(entity -> world.get(entity, Pack.class))),
        world::close);
  }

  private static Operation byHand(int entities) {
    Pack[] live = new Pack[entities];
    Pack[] saved = new Pack[entities];
    Arrays.setAll(live, CollectionOperations::pack);
    return Steps.of(
        () -> {
          copy(live, saved);
          copy(saved, live);
        },
        () -> digest(Arrays.stream(live)),
        () -> {});
  }

  private static void copy(Pack[] from, Pack[] to) {
    for (int i = 0; i < from.length; i++) {
      to[i] = new Pack(new ArrayList<>(from[i].items()), new HashMap<>(from[i].skills()));
    }
  }

  /** Up to eight items and four skills. */
  private static Pack pack(int number) {
    List<Item> items = new ArrayList<>();
    NAMES.subList(0, number % 9).forEach(name -> items.add(new Item(name, number)));
    Map<String, Integer> skills = new HashMap<>();
    NAMES.subList(0, number % 5).forEach(name -> skills.put(name, number % 100));
    return new Pack(items, skills);
  }

  private static long digest(Stream<Pack> packs) {
    return packs.mapToLong(Pack::hashCode).sum();
  }
}
