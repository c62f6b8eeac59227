package dev.colonnade.tests.discovery.included;

import dev.colonnade.annotations.Component;

/** Components of a package that a world includes. */
public final class Included {
  private Included() {}

  @Component
  public record Listed() {}

  @Component
  record BesideListed() {}
}
