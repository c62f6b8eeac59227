package dev.colonnade.tests.components;

import dev.colonnade.Entity;
import dev.colonnade.World;
import dev.colonnade.annotations.ByReference;
import dev.colonnade.annotations.Component;
import dev.colonnade.annotations.Ecs;
import dev.colonnade.annotations.Schedule;
import dev.colonnade.tests.support.Script;
import java.util.List;

/** One component of each kind. */
final class Components {
  private Components() {}

  record Vec2(float x, float y) {}

  record Box(Vec2 min, Vec2 max) {}

  record Pair<T>(T first, T second) {}

  record Link(int value, Link next) {}

  @Component
  record Primitives(
      boolean flag,
      byte tiny,
      short small,
      char letter,
      int whole,
      long big,
      float single,
      double precise) {}

  @Component
  record Body(Vec2 pos, float mass) {}

  @Component
  record Bounds(Box box) {}

  @Component
  record Target(Entity prey) {}

  @Component
  record Anchor(@ByReference Vec2 point) {}

  @Component
  record Range(Pair<String> ends) {}

  @Component
  record Chain(Link head) {}

  @Component
  record Inventory(String owner, List<String> items, Mood mood, Integer gold) {}

  @Component
  record Marker() {}

  @Component(name = "Hp")
  record Health(int points) {}

  @Component
  enum Mood {
    CALM,
    ANGRY {
      @Override
      public String toString() {
        return "angry!";
      }
    }
  }

  @Component
  record Percent(int value) {
    Percent {
      value = Math.min(value, 100);
    }
  }

  @Component(flatten = true)
  static final class Size {
    final int width;
    final int height;

    Size(int width, int height) {
      this.width = width;
      this.height = height;
    }
  }

  @Component
  static class Shape {
    int corners;
  }

  @Component
  static class Polygon extends Shape {}

  static final class Circle extends Shape {}

  static final class Square extends Polygon {}

  static final class Ui {
    private Ui() {}

    @Component(name = "UiMarker", generatedName = "UiMarker")
    record Marker(int layer) {}
  }

  @Ecs
  interface Empty extends World {
    @Schedule(Script.Player.class)
    void play();
  }
}
