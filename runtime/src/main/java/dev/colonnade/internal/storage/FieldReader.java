package dev.colonnade.internal.storage;

import dev.colonnade.internal.component.Columns;
import org.jspecify.annotations.Nullable;

/** Reads one column of a component that the entity at a location has. */
public interface FieldReader {
  /** A primitive or entity, as {@link Columns#orderedBits(Object, int)} gives it. */
  long orderedBits(int location);

  @Nullable Object reference(int location);
}
