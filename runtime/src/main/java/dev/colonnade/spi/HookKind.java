package dev.colonnade.spi;

/** When a hook runs. */
public enum HookKind {
  ADD,
  REPLACE,
  REMOVE
}
