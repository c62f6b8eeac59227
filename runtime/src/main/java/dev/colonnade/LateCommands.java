package dev.colonnade;

/**
 * Structural changes that are applied when the step ends, in system order and then iteration order.
 * Unlike {@link Commands}, they let systems overlap and work in parallel systems.
 */
public interface LateCommands {
  /** Spawns an entity. */
  void spawn(Object... components);

  /** Does {@link World#copy} on the entity as the earlier commands leave it, unless it is dead. */
  default void copy(Entity entity) {
    throw new UnsupportedOperationException(
        getClass().getName() + " cannot copy entities. Override copy(Entity) in it.");
  }

  /** Despawns an entity and its descendants. */
  void despawn(Entity entity);

  /** Adds or replaces components, in one move. */
  void set(Entity entity, Object... components);

  /** Removes a component, if the entity has it. */
  void remove(Entity entity, Class<?> type);

  /** Removes a variant or run-time component, if the entity has it. */
  void remove(Entity entity, ComponentKey<?> key);

  /** Attaches a child, or detaches it if the parent is {@link Entity#NONE}. */
  void setParent(Entity child, Entity parent);

  /** Replaces a resource. */
  void setResource(Object resource);
}
