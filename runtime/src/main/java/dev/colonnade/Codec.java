package dev.colonnade;

import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;

/**
 * Turns a reference into bytes and back, so that it can be saved, snapshotted and checksummed.
 * Register it with {@link WorldBuilder#codec}. It is never given null.
 *
 * @param <T> the type of the reference
 */
public interface Codec<T> {
  /** Writes all that {@link #read} needs. Equal values must give equal bytes. */
  void write(T value, DataOutput out) throws IOException;

  /**
   * Makes a new object from what {@link #write} wrote. It may leave bytes unread, which a run with
   * {@code -ea} warns of once.
   */
  T read(DataInput in) throws IOException;
}
