package dev.colonnade;

/**
 * Structural changes from a system or hook, applied right after it with the same result as direct
 * calls in order. Arguments are checked at once. Commands on a dead entity are dropped.
 *
 * <p>No later system starts until these are applied; {@link LateCommands} let systems overlap.
 */
public interface Commands {
  /** Returns the real entity, which is alive once the command is applied. */
  Entity spawn(Object... components);

  /**
   * Does {@link World#copy} on the entity as the earlier commands leave it. Returns the real root
   * of the copy, which is alive once the command is applied, or never if the entity is dead by
   * then.
   */
  default Entity copy(Entity entity) {
    throw new UnsupportedOperationException(
        getClass().getName() + " cannot copy entities. Override copy(Entity) in it.");
  }

  /** Returns false if the entity is dead or already queued, so only one caller wins it. */
  boolean despawn(Entity entity);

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
