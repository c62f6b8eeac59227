package dev.colonnade.spi;

import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import java.util.function.ToLongFunction;
import org.jspecify.annotations.Nullable;

/**
 * Where a system or row says which entities it matches. A type is a component class or an
 * {@code @Exclusive} interface; a variant is a name, or empty.
 */
public interface Terms {
  /**
   * A component that entities must have. {@code writes} is true for a mutable view or writable
   * columns.
   */
  Store require(Class<?> type, String variant, boolean writes);

  /** A component that entities may lack. */
  Store maybe(Class<?> type, String variant, boolean writes);

  /** One class of a {@code @With}. */
  void with(Class<?> type);

  /** One class of a {@code @Without}. */
  void without(Class<?> type);

  /** An {@code @AnyOf}. */
  void anyOf(Class<?>... types);

  /** One class of an {@code @Added}, which entities must also have. */
  void added(Class<?> type);

  /** One class of a {@code @Changed}, which entities must also have. */
  void changed(Class<?> type);

  /**
   * The next sort key is a column: a primitive, an entity, or a {@code Comparable} with null first.
   */
  void sortByColumn(Class<?> type, String path, boolean descending);

  /**
   * The next sort key is an integer, computed from the reference column at {@code path} or, if that
   * is empty, from the whole component.
   */
  void sortByLong(Class<?> type, String path, boolean descending, ToLongFunction<Object> key);

  /** As {@link #sortByLong}, for a floating-point key. */
  void sortByDouble(Class<?> type, String path, boolean descending, ToDoubleFunction<Object> key);

  /** As {@link #sortByLong}, for a {@code Comparable} key with null first. */
  void sortByComparable(
      Class<?> type, String path, boolean descending, Function<Object, @Nullable Object> key);
}
