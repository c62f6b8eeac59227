package dev.colonnade.internal.resource;

import dev.colonnade.internal.util.Names;
import dev.colonnade.spi.DataType;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Holds one resource or system instance. Systems keep the cell, so they see what replaces its
 * value.
 */
public final class ResourceCell implements Supplier<Object> {
  /** The type that systems ask for. */
  public final Class<?> type;

  /** Empty for an unnamed resource. */
  public final String name;

  /** Its fields, if its type is annotated {@code @Resource}. */
  public final @Nullable DataType<?> data;

  /** Null while the world has none. */
  public @Nullable Object value;

  public ResourceCell(Class<?> type, String name, @Nullable DataType<?> data) {
    this.type = type;
    this.name = name;
    this.data = data;
  }

  @Override
  public Object get() {
    Object current = value;
    if (current == null) {
      throw new IllegalStateException(
          "The world has no resource "
              + this
              + ". Give it one with builder.resource(...) or world.setResource(...).");
    }
    return current;
  }

  @Override
  public String toString() {
    return name.isEmpty() ? Names.of(type) : Names.of(type) + " \"" + name + "\"";
  }
}
