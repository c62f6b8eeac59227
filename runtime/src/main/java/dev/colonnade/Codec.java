package dev.colonnade;

import dev.colonnade.internal.util.DecodedInput;
import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;

/**
 * Turns a reference into bytes and back, so that it can be saved, snapshotted and checksummed. Data
 * types, such as lists, records and plain classes, need none. Register it with {@link
 * WorldBuilder#codec}. It is never given null.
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

  /**
   * Reads a resource or system instance into the object that the world has now, so that references
   * to it stay good, and returns that object. {@code restore} and {@code load} call it once {@link
   * #read} has accepted the same bytes. By default it returns the new object that {@code read}
   * made.
   */
  @SuppressWarnings("unchecked") // This codec's read made the value.
  default T readInto(T existing, DataInput in) throws IOException {
    return in instanceof DecodedInput decoded ? (T) decoded.value : read(in);
  }
}
