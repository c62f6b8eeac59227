package dev.colonnade.spi;

import dev.colonnade.Entity;

/** How a column is stored. Entities are stored as their ids. */
public enum ColumnKind {
  BOOLEAN(boolean.class, Boolean.class, 1),
  BYTE(byte.class, Byte.class, 1),
  SHORT(short.class, Short.class, 2),
  CHAR(char.class, Character.class, 2),
  INT(int.class, Integer.class, 4),
  LONG(long.class, Long.class, 8),
  FLOAT(float.class, Float.class, 4),
  DOUBLE(double.class, Double.class, 8),
  ENTITY(Entity.class, void.class, 8),
  REFERENCE(Object.class, void.class, 4);

  /** The declared type of such a field. */
  public final Class<?> type;

  /** The size of one cell. */
  public final int bytes;

  /** The class of a boxed primitive; {@code void} for the other kinds. */
  public final Class<?> box;

  ColumnKind(Class<?> type, Class<?> box, int bytes) {
    this.type = type;
    this.box = box;
    this.bytes = bytes;
  }
}
