package dev.colonnade.tests.threads;

import dev.colonnade.annotations.Component;
import dev.colonnade.annotations.Event;
import dev.colonnade.annotations.Resource;
import dev.colonnade.annotations.Row;
import java.util.List;

final class Components {
  private Components() {}

  @Component
  record Left(int value) {}

  @Component
  record Right(int value) {}

  @Component
  record Flag() {}

  @Component
  record Bag(List<String> items) {}

  @Component
  static final class Box {}

  @Resource
  static final class Shared {}

  @Event
  record Note(int number) {}

  @Row
  record Lefts(LeftView left) {}
}
