package dev.colonnade;

import java.util.List;

/**
 * Reads parents and children. Any system or hook may take it as a parameter, and it makes no system
 * wait for another.
 */
public interface Hierarchy {
  /** The entity's parent, or {@link Entity#NONE} if it has none or is dead. */
  Entity parent(Entity entity);

  /** A copy of the entity's children in the order they were attached; empty if it is dead. */
  List<Entity> children(Entity entity);
}
