package dev.colonnade.spi;

/** How a world stores its components. */
public enum Layout {
  CHUNKED,
  AGGREGATED
}
