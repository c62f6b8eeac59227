package dev.colonnade.spi;

/** Records writes to a watched or indexed component. */
public interface ChangeMarks {
  /** Marks a row of a block as changed now. A part passes 0. */
  void touch(int row);
}
