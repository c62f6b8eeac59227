package dev.colonnade.internal.storage;

import dev.colonnade.Entity;
import dev.colonnade.Lookup;
import dev.colonnade.internal.component.ComponentInfo;
import dev.colonnade.internal.entity.EntityTable;
import dev.colonnade.internal.util.Arguments;
import org.jspecify.annotations.Nullable;

/** A lookup that serves any component or family on either layout, where none is specialised. */
public final class GeneralLookup implements Lookup<Object> {
  private final EntityTable entities;
  private final Storage storage;
  private final ComponentInfo component;

  public GeneralLookup(EntityTable entities, Storage storage, ComponentInfo component) {
    this.entities = entities;
    this.storage = storage;
    this.component = component;
  }

  @Override
  public boolean has(Entity entity) {
    int location = entities.locate(Arguments.id(entity));
    return location >= 0 && storage.has(location, component);
  }

  @Override
  public Object get(Entity entity) {
    Object value = find(entity);
    if (value == null) {
      throw storage.store(component).missing(entity.id());
    }
    return value;
  }

  @Override
  public @Nullable Object find(Entity entity) {
    int location = entities.locate(Arguments.id(entity));
    return location < 0 ? null : storage.find(location, component);
  }
}
