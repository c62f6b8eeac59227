package dev.colonnade.benchmarks.operation;

import java.util.Locale;

/** The state of a world when measuring begins. */
public enum Age {
  /** Just filled, with its objects side by side. */
  FRESH,
  /** After most of its entities have been replaced at random. */
  AGED;

  /** The name in reports. */
  public String title() {
    return name().toLowerCase(Locale.ROOT);
  }
}
