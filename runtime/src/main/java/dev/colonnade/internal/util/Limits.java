package dev.colonnade.internal.util;

/** The limits of a world. A test holds the manual's page on limits to these. */
public final class Limits {
  public static final int ENTITIES = 1 << 30;

  /** A location is a chunk and a row in 31 bits. */
  public static final int CHUNKS = 1 << 17;

  /** Of a run-time component. The processor holds compiled ones to the same number. */
  public static final int COLUMNS = 256;

  /** How many objects, arrays and collections may lie inside each other in one field. */
  public static final int DATA_DEPTH = 256;

  /** How many values the shared objects of one field may repeat, whatever else it holds. */
  public static final int REPEATED_VALUES = 1_000_000;

  /** How many they may repeat beyond that, for each value that is no repeat. */
  public static final int REPEATS_EACH = 100;

  public static final int THREADS = 1024;

  /** What any cascade of hooks may give, and hold, whatever the size of the world. */
  public static final int CASCADE_COMMANDS = 1_000_000;

  /** What it may give beyond that, for each living entity and each command that began it. */
  public static final int CASCADE_COMMANDS_EACH = 16;

  /** The depth from which what a cascade holds is limited too. */
  public static final int CASCADE_DEPTH = 1000;

  private Limits() {}

  /** The refusal of a call that would pass the limit on entities or chunks. */
  public static final class Exceeded extends IllegalStateException {
    private static final long serialVersionUID = 1;

    public Exceeded(String message) {
      super(message);
    }
  }
}
