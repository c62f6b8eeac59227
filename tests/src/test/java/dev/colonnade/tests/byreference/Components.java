package dev.colonnade.tests.byreference;

import dev.colonnade.Entity;
import dev.colonnade.annotations.ByReference;
import dev.colonnade.annotations.Component;
import java.util.ArrayList;
import java.util.List;

/** Records whose constructors do more than keep their arguments. */
final class Components {
  private Components() {}

  enum Pace {
    SLOW,
    FAST
  }

  record Point(int x, int y) {}

  @Component
  @ByReference
  record Heading(float x, float y) {
    Heading {
      float length = (float) Math.hypot(x, y);
      x /= length;
      y /= length;
    }
  }

  @Component
  @ByReference
  record Route(List<String> stops, Pace pace) {
    Route {
      stops = new ArrayList<>(stops);
    }
  }

  @Component(sparse = true)
  @ByReference
  record Order(Entity leader, Point goal, Pace pace) {
    Order {
      if (Entity.NONE.equals(leader)) {
        throw new IllegalArgumentException("an order needs a leader");
      }
    }
  }

  @Component
  @ByReference
  record Marked() {}

  private record Secret(int code) {}

  /** Generated code cannot name the type of its field. */
  @Component
  @ByReference
  record Vault(Secret secret) {
    Vault(int code) {
      this(new Secret(code));
    }

    int code() {
      return secret.code();
    }
  }

  @Component
  record ColumnHeading(float x, float y) {
    ColumnHeading {
      float length = (float) Math.hypot(x, y);
      x /= length;
      y /= length;
    }
  }

  @Component
  record ColumnRoute(List<String> stops) {
    ColumnRoute {
      stops = new ArrayList<>(stops);
    }
  }

  @Component
  record Settled(int level, float ratio, Integer count, String name, List<String> tags) {
    Settled {
      level = Math.min(level, 9);
      count = Math.abs(count);
      name = String.join("-", name.split(" ", -1));
      tags = List.copyOf(tags);
    }
  }

  @Component(flatten = true)
  static final class Doubled {
    final int value;

    Doubled(int value) {
      this.value = 2 * value;
    }
  }
}
