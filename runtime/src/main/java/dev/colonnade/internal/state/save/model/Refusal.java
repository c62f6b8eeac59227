package dev.colonnade.internal.state.save.model;

import dev.colonnade.LoadException;
import dev.colonnade.LoadException.Reason;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** What is wrong with a file, on its way to the code that knows the file's name. */
public final class Refusal extends RuntimeException {
  private static final long serialVersionUID = 1L;
  private static final int MAX_QUOTED = 80;

  private final Reason reason;
  // From 1; 0 in a file that has no lines.
  private final int line;

  public Refusal(Reason reason, int line, String detail, @Nullable Throwable cause) {
    super(detail, cause);
    this.reason = reason;
    this.line = line;
  }

  public Refusal(Reason reason, String detail) {
    this(reason, 0, detail, null);
  }

  /** The file contradicts itself or its format. */
  public static Refusal invalid(String detail) {
    return new Refusal(
        Reason.INVALID, detail + " Use another copy of the file, or correct what wrote it.");
  }

  /** Refuses any version but those that this release reads. */
  public static void checkVersion(long version) {
    if (version > FormatVersion.CURRENT) {
      throw new Refusal(
          Reason.NEWER_VERSION,
          String.format(
              "It has the newer format version %s, and this release reads up to version %s. "
                  + "Update Colonnade.",
              version, FormatVersion.CURRENT));
    }
    if (version < FormatVersion.FIRST) {
      throw invalid("There is no format version " + version + ".");
    }
  }

  /** Text from a file, in quotes, and short enough for a message. */
  public static String quote(String text) {
    return "'" + (text.length() > MAX_QUOTED ? text.substring(0, MAX_QUOTED) + "..." : text) + "'";
  }

  /** Runs {@code reading}, and gives its refusal the name of the file. */
  public static <T> T naming(String source, Supplier<T> reading) {
    try {
      return reading.get();
    } catch (Refusal refusal) {
      throw refusal.in(source);
    }
  }

  /** The exception that users see, which names the file. */
  public LoadException in(String source) {
    String place = line > 0 ? source + ", line " + line : source;
    return new LoadException(reason, "Cannot load " + place + ": " + getMessage(), getCause());
  }
}
