package dev.colonnade.spi;

import dev.colonnade.EntityView;
import dev.colonnade.internal.util.Assertions;

/** The view of the entity that a loop is at. */
public final class EntityCursor implements EntityView {
  /** The entity's index, or -1 once the loop has returned. */
  public int index = -1;

  private final EntityIndex entities;

  /** Starts before the first entity. */
  public EntityCursor(EntityIndex entities) {
    this.entities = entities;
  }

  @Override
  public long id() {
    return entities.idAt(index());
  }

  @Override
  public int index() {
    if (Assertions.enabled() && index < 0) {
      throw stale();
    }
    return index;
  }

  @Override
  public String toString() {
    return index < 0 ? "A stale view of an entity" : get().toString();
  }

  private static IllegalStateException stale() {
    return new IllegalStateException(
        "This EntityView is stale: the call that it was made for has ended. Keep the Entity from get().");
  }
}
