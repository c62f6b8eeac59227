package dev.colonnade;

import org.jspecify.annotations.Nullable;

/**
 * An immutable value of a component that was defined at run time. {@link ComponentKey#create} makes
 * one. Each method refuses a field that is unknown or of another type.
 */
public interface Struct {
  /** A field of any type, boxed. */
  @Nullable Object get(String field);

  /** A {@code boolean} field. */
  boolean getBoolean(String field);

  /** An {@code int} field. */
  int getInt(String field);

  /** A {@code long} field. */
  long getLong(String field);

  /** A {@code float} field. */
  float getFloat(String field);

  /** A {@code double} field. */
  double getDouble(String field);

  /** A {@code String} field. */
  @Nullable String getString(String field);

  /** An {@link Entity} field. */
  Entity getEntity(String field);

  /** A copy with one field changed. Any number that the field can hold is accepted. */
  Struct with(String field, @Nullable Object value);
}
