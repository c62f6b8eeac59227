package dev.colonnade.spi;

import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A part that holds its component whole: a tag, a by-reference component or a struct. */
final class ObjectPart extends Part {
  @Nullable Object value;

  Object value() {
    return Objects.requireNonNull(value);
  }
}
