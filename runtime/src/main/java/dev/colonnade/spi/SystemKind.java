package dev.colonnade.spi;

/** How often a system's method is called. */
public enum SystemKind {
  FOR_EACH,
  FOR_EACH_CHUNK,
  ONCE
}
