package dev.colonnade.internal.state.save.prefab;

import dev.colonnade.Commands;
import dev.colonnade.Entity;
import dev.colonnade.World;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;

/**
 * Where a template's entities are made.
 *
 * @param spawn makes an entity
 * @param setParent attaches a child to a parent
 * @param despawn ends an entity and its children
 * @param isGone whether a hook has despawned an entity since it was made
 */
public record Spawner(
    Function<Object[], Entity> spawn,
    BiConsumer<Entity, Entity> setParent,
    Consumer<Entity> despawn,
    Predicate<Entity> isGone) {
  public static Spawner direct(World world) {
    return new Spawner(
        world::spawn, world::setParent, world::despawn, entity -> !world.isAlive(entity));
  }

  /** No hook has run yet when commands are given, and those on a dead entity are dropped. */
  public static Spawner deferred(Commands commands) {
    return new Spawner(commands::spawn, commands::setParent, commands::despawn, entity -> false);
  }
}
