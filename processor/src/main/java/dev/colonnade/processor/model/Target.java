package dev.colonnade.processor.model;

/** The layouts for which a declaration gets code. */
public enum Target {
  BOTH_LAYOUTS,
  CHUNKED_ONLY
}
