package dev.colonnade.internal.data;

/** A value that cannot be copied or saved. */
public final class DataFault extends IllegalStateException {
  private static final long serialVersionUID = 1;

  /** What is wrong and where, and the fix, without the way round it. */
  public final String problem;

  DataFault(String problem, String owner) {
    super(problem + " " + wayRound(owner));
    this.problem = problem;
  }

  /** The sentence that offers {@code saved = false}, and says what it costs. */
  public static String wayRound(String owner) {
    return String.format(
        "Or mark %s with saved = false: it is then left out of files and checksums, and a restore does not undo changes inside its objects.",
        owner);
  }
}
