package dev.colonnade.spi;

/**
 * How a column is stored: an array of the primitive, {@code long[]} for entities, or an array of
 * the declared type.
 */
public enum ColumnKind {
  BOOLEAN,
  BYTE,
  SHORT,
  CHAR,
  INT,
  LONG,
  FLOAT,
  DOUBLE,
  ENTITY,
  REFERENCE
}
