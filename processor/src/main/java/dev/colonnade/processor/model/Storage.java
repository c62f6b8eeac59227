package dev.colonnade.processor.model;

/** How the instances of a type are kept. */
public enum Storage {
  /** Not at all: it has no fields. */
  TAG,
  /** As one column per field. */
  VALUE,
  /** As one column of objects. */
  REFERENCE,
  /** As whichever member of an {@code @Exclusive} interface an entity has. */
  FAMILY
}
