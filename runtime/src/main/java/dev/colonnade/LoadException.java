package dev.colonnade;

import org.jspecify.annotations.Nullable;

/**
 * Refuses a saved world, a recording, a prefab file or a replication packet. The world is as it was
 * before the call. A failure of the disk or stream itself is an {@link
 * java.io.UncheckedIOException} instead.
 */
public final class LoadException extends RuntimeException {
  private static final long serialVersionUID = 1L;

  /** Why a file was refused. */
  public enum Reason {
    /** It is another kind of file. */
    WRONG_FORMAT,
    /** It ends too early. */
    CUT_SHORT,
    /** Its bytes do not match their checksum. */
    DAMAGED,
    /** A later release of Colonnade wrote it. */
    NEWER_VERSION,
    /** It breaks a rule of its format, or holds a value that the program refuses. */
    INVALID,
    /** The program has no place for some of it. See {@link LoadOption#ALLOW_DATA_LOSS}. */
    DATA_LOSS
  }

  private final Reason reason;

  /** Makes a refusal whose message names the file, the cause and the fix. */
  public LoadException(Reason reason, String message, @Nullable Throwable cause) {
    super(message, cause);
    this.reason = reason;
  }

  /** Why the file was refused. */
  public Reason reason() {
    return reason;
  }
}
