package dev.colonnade.tests.saving;

import dev.colonnade.Entity;
import dev.colonnade.annotations.Component;
import dev.colonnade.annotations.Event;
import dev.colonnade.annotations.Exclusive;
import dev.colonnade.annotations.Resource;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** The components, resources and events of {@link Sandbox}. The version 1 fixtures hold them. */
final class Parts {
  private Parts() {}

  record Vec(float x, float y) {}

  enum Mood {
    CALM,
    ANGRY {
      @Override
      public String toString() {
        return "furious";
      }
    }
  }

  @Component
  record Position(float x, float y) {}

  @Component
  record Health(int points) {}

  @Component
  record Body(Vec pos, Vec size) {}

  @Component
  record Target(Entity entity) {}

  @Component
  record Label(String text, Mood mood) {}

  @Component
  record Frozen() {}

  @Component
  record Primitives(boolean z, byte b, short s, char c, int i, long l, float f, double d) {}

  @Component
  record Boxed(Boolean z, Byte b, Short s, Character c, Integer i, Long l, Float f, Double d) {}

  @Component
  record Anything(Object value) {}

  @Component
  record Percent(int value) {
    Percent {
      if (value > 100) {
        throw new IllegalArgumentException("above 100");
      }
    }
  }

  @Component
  enum Team {
    RED,
    DEEP_BLUE
  }

  @Exclusive
  interface Stance {}

  @Component
  record Idle() implements Stance {}

  @Component
  record Chasing(float speed) implements Stance {}

  @Component(oneFrame = true)
  record Flash() {}

  @Component(saved = false)
  static final class Texture {}

  /** Has no codec. */
  @Component
  static final class Socket {}

  /** Has hooks. */
  @Component
  record Tracked(int number, Entity partner) {}

  @Component
  static final class Bag {
    final List<String> items = new ArrayList<>();

    Bag(String... items) {
      Collections.addAll(this.items, items);
    }

    @Override
    public String toString() {
      return "Bag" + items;
    }
  }

  @Resource
  record Rules(int level, Entity leader) {}

  @Resource
  static final class Score {
    long total;
  }

  @Resource(saved = false)
  static final class Log {
    final List<String> lines = new ArrayList<>();
    boolean failOnAdd;
  }

  @Event
  record Hit(Entity victim, int damage) {}
}
