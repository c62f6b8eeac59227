package dev.colonnade.internal.entity;

import dev.colonnade.Entity;
import java.util.AbstractList;
import java.util.RandomAccess;

/** An unmodifiable list of entities that holds only their ids. */
public final class EntityList extends AbstractList<Entity> implements RandomAccess {
  public static final EntityList EMPTY = new EntityList(new long[0]);

  private final long[] ids;

  public EntityList(long[] ids) {
    this.ids = ids;
  }

  @Override
  public Entity get(int index) {
    return new Entity(ids[index]);
  }

  @Override
  public int size() {
    return ids.length;
  }
}
