package dev.colonnade.internal.state.save.prefab;

import dev.colonnade.Commands;
import dev.colonnade.Entity;
import dev.colonnade.World;
import dev.colonnade.internal.mutation.CommandBuffer;
import dev.colonnade.internal.mutation.DirectChanges;
import dev.colonnade.internal.mutation.EntityTree;
import java.util.Arrays;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;

/**
 * Where a template's entities are made.
 *
 * @param spawn makes an entity
 * @param spawnTree makes entities that refer to each other, and gives their root
 * @param setParent attaches a child to a parent
 * @param despawn ends an entity and its children
 * @param isGone whether a hook has despawned an entity since it was made
 */
public record Spawner(
    Function<Object[], Entity> spawn,
    Function<EntityTree, Entity> spawnTree,
    BiConsumer<Entity, Entity> setParent,
    Consumer<Entity> despawn,
    Predicate<Entity> isGone) {
  public static Spawner direct(World world, DirectChanges direct) {
    return new Spawner(
        world::spawn,
        direct::spawnTree,
        world::setParent,
        world::despawn,
        entity -> !world.isAlive(entity));
  }

  /** No hook has run yet when commands are given, and those on a dead entity are dropped. */
  public static Spawner deferred(Commands commands) {
    Function<EntityTree, Entity> spawnTree =
        tree ->
            commands instanceof CommandBuffer buffer
                ? buffer.spawnTree(tree)
                : spawnThenFill(commands, tree);
    return new Spawner(
        commands::spawn, spawnTree, commands::setParent, commands::despawn, entity -> false);
  }

  /** A user's own {@code Commands} give an id only by spawning, so the components come later. */
  private static Entity spawnThenFill(Commands commands, EntityTree tree) {
    int[] parents = tree.parents();
    long[] ids = new long[parents.length];
    Arrays.setAll(ids, unused -> commands.spawn().id());
    for (int i = 1; i < ids.length; i++) {
      commands.setParent(new Entity(ids[i]), new Entity(ids[parents[i]]));
    }
    for (int i = 0; i < ids.length; i++) {
      commands.set(new Entity(ids[i]), tree.components(i, ids));
    }
    return new Entity(ids[0]);
  }
}
