package dev.colonnade.tests.systems;

import dev.colonnade.annotations.Component;

final class Components {
  private Components() {}

  @Component
  record Heat(int degrees) {}

  @Component
  record Fuel(int litres) {}

  @Component
  record Wet() {}

  @Component
  record Lit() {}

  @Component
  static final class Ledger {
    int total;
  }
}
