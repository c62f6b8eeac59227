package dev.colonnade.spi;

/** The version of this package, which generated code states and the runtime checks. */
public final class Version {
  /** What the processor of this release writes. */
  public static final int CURRENT = 1;

  private Version() {}

  static void check(int generatedFor, String subject) {
    if (generatedFor != CURRENT) {
      throw new IllegalStateException(
          "The code for "
              + subject
              + " was generated for version "
              + generatedFor
              + " of the Colonnade runtime's interface, but this runtime has version "
              + CURRENT
              + ". Use the same release of colonnade-processor and colonnade-runtime, and recompile.");
    }
  }
}
