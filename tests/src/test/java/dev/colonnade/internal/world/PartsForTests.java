package dev.colonnade.internal.world;

import dev.colonnade.World;
import dev.colonnade.internal.entity.EntityTable;
import dev.colonnade.internal.state.WorldState;
import dev.colonnade.internal.storage.Storage;

/** Sits in the runtime's own package, to reach the parts that it hands to no one else. */
public final class PartsForTests {
  private PartsForTests() {}

  public static WorldState state(World world) {
    return WorldParts.of(world).state;
  }

  public static Storage storage(World world) {
    return WorldParts.of(world).storage;
  }

  public static EntityTable entities(World world) {
    return WorldParts.of(world).entities;
  }
}
