package dev.colonnade.processor.model;

/** From where a type can be named, its enclosing types considered. */
public enum Visibility {
  PUBLIC,
  PACKAGE,
  PRIVATE
}
