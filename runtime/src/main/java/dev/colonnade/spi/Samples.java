package dev.colonnade.spi;

import dev.colonnade.Entity;
import dev.colonnade.internal.util.TypedArrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Makes up values for the fields of a {@link LibraryRecord}. */
final class Samples {
  private final Map<Class<?>, Supplier<? extends Object[]>> constants;
  private final Map<Class<?>, LibraryRecord<?>> records;

  Samples(
      Map<Class<?>, Supplier<? extends Object[]>> constants,
      Map<Class<?>, LibraryRecord<?>> records) {
    this.constants = constants;
    this.records = records;
  }

  /** A value that differs from that of the next rank, or null if none of this type can be made. */
  @Nullable Object of(Class<?> type, int rank) {
    Supplier<? extends Object[]> values = constants.get(type);
    LibraryRecord<?> record = records.get(type);
    if (values != null) {
      Object[] all = values.get();
      return all.length == 0 ? null : all[rank % all.length];
    } else if (record != null) {
      return record.sample(rank);
    } else if (type.isArray()) {
      return TypedArrays.allocate(type.getComponentType(), rank);
    } else if (type == Entity.class) {
      return new Entity(rank);
    } else if (type == String.class || type == Object.class) {
      return Integer.toString(rank);
    } else if (type == List.class) {
      return Collections.singletonList(rank);
    } else if (type == Set.class) {
      return Collections.singleton(rank);
    } else if (type == Map.class) {
      return Collections.singletonMap(rank, rank);
    }
    return primitive(type, rank);
  }

  private static @Nullable Object primitive(Class<?> type, int rank) {
    if (type == boolean.class || type == Boolean.class) {
      return rank % 2 == 1;
    } else if (type == byte.class || type == Byte.class) {
      return (byte) rank;
    } else if (type == short.class || type == Short.class) {
      return (short) rank;
    } else if (type == char.class || type == Character.class) {
      return (char) rank;
    } else if (type == int.class || type == Integer.class) {
      return rank;
    } else if (type == long.class || type == Long.class) {
      return (long) rank;
    } else if (type == float.class || type == Float.class) {
      return (float) rank;
    } else if (type == double.class || type == Double.class) {
      return (double) rank;
    }
    return null;
  }
}
