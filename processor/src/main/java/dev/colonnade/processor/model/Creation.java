package dev.colonnade.processor.model;

/** How generated code gets an instance of a class without arguments. */
public enum Creation {
  /** It cannot, or has no need to. */
  NONE,
  CONSTRUCTOR,
  /** It is a Kotlin {@code object}. */
  SINGLETON
}
