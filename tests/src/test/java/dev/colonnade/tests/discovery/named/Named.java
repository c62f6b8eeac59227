package dev.colonnade.tests.discovery.named;

import dev.colonnade.annotations.Component;
import dev.colonnade.annotations.ForEach;

/** A system in another package than its world. */
public final class Named {
  private Named() {}

  @Component
  record Used(int times) {}

  @Component
  record BesideUsed() {}

  @ForEach
  static void use(MutableUsed used) {
    used.addTimes(1);
  }
}
