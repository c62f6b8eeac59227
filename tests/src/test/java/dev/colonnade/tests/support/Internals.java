package dev.colonnade.tests.support;

import dev.colonnade.ComponentKey;
import dev.colonnade.Entity;
import dev.colonnade.World;
import dev.colonnade.internal.component.ComponentInfo;
import dev.colonnade.internal.entity.EntityTable;
import dev.colonnade.internal.storage.Storage;
import dev.colonnade.internal.storage.chunk.ChunkStorage;
import dev.colonnade.internal.storage.chunk.ChunkTable;
import dev.colonnade.internal.storage.chunk.ChunksForTests;
import dev.colonnade.internal.world.PartsForTests;
import dev.colonnade.internal.world.WorldParts;
import java.util.Arrays;
import java.util.Map;
import java.util.stream.Collectors;

/** The one place where tests reach behind the API, so that the runtime is free to move. */
public final class Internals {
  /** The rows in a full chunk. */
  public static final int MAX_ROWS = ChunkTable.MAX_ROWS;

  private Internals() {}

  /** Throws {@link AssertionError} if the world's structures contradict each other. */
  public static void checkInvariants(World world) {
    invariantCheck(world).run();
  }

  /** Returns {@link #checkInvariants} in a form that still works once the world is closed. */
  static Runnable invariantCheck(World world) {
    return PartsForTests.state(world)::checkInvariants;
  }

  /** Frees an entity's index and leaves its row, which breaks the invariants. */
  public static void corrupt(World world, Entity entity) {
    entities(world).release(entity.index());
  }

  /** Makes the next entity at a free index the last that it can hold. */
  public static void skipToLastGeneration(World world, int index) {
    entities(world).skipToLastGeneration(index);
  }

  /** The number of entity indices, free ones included. */
  public static int indexCount(World world) {
    return entities(world).slotCount();
  }

  /** The entity at an index, or {@link Entity#NONE}. It does not read storage. */
  public static Entity entityAt(World world, int index) {
    EntityTable table = entities(world);
    return table.locationAt(index) < 0 ? Entity.NONE : table.entityAt(index);
  }

  /** The key of a component class. */
  public static ComponentKey<?> keyOf(World world, Class<?> type) {
    return WorldParts.of(world).registry.of(type).key();
  }

  /** The id that the next spawn will get. */
  public static long nextId(World world) {
    long id = entities(world).reserve();
    entities(world).unreserve(id);
    return id;
  }

  /** The value of each of an entity's components, by name. */
  public static Map<String, Object> componentsOf(World world, Entity entity) {
    Storage storage = PartsForTests.storage(world);
    int location = entities(world).locate(entity.id());
    return Arrays.stream(storage.componentsAt(location))
        .collect(Collectors.toMap(ComponentInfo::name, own -> storage.find(location, own)));
  }

  /** How many chunks count against the limit; 0 on the aggregation layout. */
  public static int chunkIdsInUse(World world) {
    return PartsForTests.storage(world) instanceof ChunkStorage chunked
        ? ChunksForTests.idsInUse(chunked)
        : 0;
  }

  /** How many archetypes a loop looks at; 0 on the aggregation layout. */
  public static int awakeArchetypes(World world) {
    return PartsForTests.storage(world) instanceof ChunkStorage chunked
        ? ChunksForTests.awakeArchetypes(chunked)
        : 0;
  }

  private static EntityTable entities(World world) {
    return PartsForTests.entities(world);
  }
}
