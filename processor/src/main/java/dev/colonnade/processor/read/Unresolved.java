package dev.colonnade.processor.read;

/** Abandons a read that met a type which does not exist yet. A later round tries again. */
final class Unresolved extends RuntimeException {
  private static final long serialVersionUID = 1L;

  Unresolved() {
    super(null, null, false, false);
  }
}
