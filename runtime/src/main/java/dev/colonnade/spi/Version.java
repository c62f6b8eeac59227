package dev.colonnade.spi;

/** The version of this package, which generated code states and the runtime checks. */
public final class Version {
  /** What the processor of this release writes. */
  public static final int CURRENT = 2;

  private Version() {}

  static void check(int generatedFor, String subject) {
    if (generatedFor != CURRENT) {
      throw new IllegalStateException(
          String.format(
              "The code for %s was generated for version %s of the Colonnade runtime's "
                  + "interface, but this runtime has version %s. Use the same release of "
                  + "colonnade-processor and colonnade-runtime, and recompile.",
              subject, generatedFor, CURRENT));
    }
  }
}
