package dev.colonnade.internal.state.save.model;

/** The versions of the file formats, which advance together. */
public final class FormatVersion {
  /** Release 0.1.0 wrote it. It has no gaps, and nothing but a codec's bytes for an object. */
  public static final int FIRST = 1;

  public static final int CURRENT = 2;

  private FormatVersion() {}
}
