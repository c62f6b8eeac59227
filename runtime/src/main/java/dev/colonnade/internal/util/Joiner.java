package dev.colonnade.internal.util;

import java.util.ArrayList;
import java.util.List;

/** Stands in for {@code StringJoiner}, which TeaVM lacks. */
public final class Joiner {
  private final List<String> parts = new ArrayList<>();
  private final String separator;
  private final String prefix;
  private final String suffix;

  public Joiner(String separator) {
    this(separator, "", "");
  }

  public Joiner(String separator, String prefix, String suffix) {
    this.separator = separator;
    this.prefix = prefix;
    this.suffix = suffix;
  }

  public Joiner add(String part) {
    parts.add(part);
    return this;
  }

  @Override
  public String toString() {
    return prefix + String.join(separator, parts) + suffix;
  }
}
