package dev.colonnade.internal.component;

import dev.colonnade.spi.DataType;
import org.jspecify.annotations.Nullable;

/** Tells records, whose fields are all there is to them, from other objects. */
public final class Records {
  private Records() {}

  /**
   * Whether a value is a record, or a Kotlin data class that the generated code counts as one. A
   * Java record must be asked itself: released code does not say, and a resource may have none.
   *
   * @param described the type that the value is or lies inside, if it has generated code
   */
  public static boolean isRecord(@Nullable DataType<?> described, @Nullable Object value) {
    return value instanceof Record
        || (described != null && value != null && described.isDataClass(value.getClass()));
  }
}
