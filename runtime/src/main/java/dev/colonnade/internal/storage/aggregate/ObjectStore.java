package dev.colonnade.internal.storage.aggregate;

import dev.colonnade.internal.component.ComponentInfo;
import dev.colonnade.internal.entity.EntityTable;
import dev.colonnade.internal.storage.Storage;
import dev.colonnade.spi.Part;
import dev.colonnade.spi.Store;
import java.util.Objects;
import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;

/** The type that the component objects of one component share. */
final class ObjectStore extends Store {
  final ComponentInfo component;

  /** How many entities have the component, or a member of the family. */
  int population;

  /** Told of writes in place, if the component is indexed. */
  @Nullable IntConsumer writeListener;

  private final Storage storage;

  ObjectStore(ComponentInfo component, EntityTable entities, Storage storage) {
    super(
        entities,
        component.name(),
        component.isFamily() ? null : component.type(),
        component.familyOrSelf().id);
    this.component = component;
    this.storage = storage;
  }

  /** The type of an attached part. */
  static ObjectStore of(Part part) {
    return (ObjectStore) Objects.requireNonNull(part.type);
  }

  @Override
  public @Nullable Object valueAt(int location) {
    return location < 0 ? null : storage.find(location, component);
  }
}
