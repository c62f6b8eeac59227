package dev.colonnade.inspector;

import dev.colonnade.Cause;
import dev.colonnade.Entity;
import dev.colonnade.World;
import dev.colonnade.annotations.Component;
import dev.colonnade.annotations.Ecs;
import dev.colonnade.annotations.OnRemove;
import dev.colonnade.annotations.Once;
import dev.colonnade.annotations.Resource;
import dev.colonnade.annotations.Schedule;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A world whose data is awkward, and whose own code refuses, throws and posts work. */
@Ecs(
    include = {
      Workshop.Heat.class,
      Workshop.Vice.class,
      Workshop.Rack.class,
      Workshop.Stock.class,
      Workshop.Floor.class,
      Workshop.Gauge.class,
      Workshop.Price.class,
      Workshop.Label.class,
      Workshop.Fuse.class
    })
interface Workshop extends World {
  @Schedule(Work.class)
  void update();

  @Schedule(Idle.class)
  void idle();

  @Component
  record Heat(int degrees) {
    public Heat {
      degrees = Math.min(degrees, 100);
    }
  }

  final class Jaw {
    int width;
  }

  @Component
  record Vice(Jaw jaw, int widest) {
    public Vice {
      if (jaw.width > widest) {
        throw new IllegalArgumentException("The jaw is too wide.");
      }
    }
  }

  final class Range {
    int low;
    private int high;

    int getHigh() {
      return high;
    }

    void setHigh(int value) {
      if (value > 50) {
        throw new IllegalArgumentException("That is too high.");
      }
      high = value;
    }
  }

  @Component
  final class Rack {
    final Set<String> tools = new TreeSet<>();

    @SuppressWarnings("FieldCanBeFinal") // A final field would be filled without its setter.
    private List<Jaw> jaws = new ArrayList<>();

    List<Jaw> getJaws() {
      return jaws;
    }

    void setJaws(List<Jaw> given) {
      jaws.clear();
      jaws.addAll(given);
    }
  }

  @Component
  record Stock(Set<String> names, Map<String, Integer> counts, Optional<String> spare) {}

  @Component
  final class Floor {
    Entity owner = Entity.NONE;
    byte[] tiles = {};
    List<String> notes = new ArrayList<>();
  }

  @Component
  final class Gauge {
    final Range range = new Range();
    transient boolean jammed;
    private Entity target = Entity.NONE;

    Entity getTarget() {
      if (jammed) {
        throw new Unspeakable();
      }
      return target;
    }

    void setTarget(Entity value) {
      target = value;
    }
  }

  @Component
  record Price(BigDecimal amount) {}

  record Code(int number) {
    @Override
    public String toString() {
      throw new UnsupportedOperationException("A code is secret.");
    }
  }

  @Component
  record Label(Printed printed, Map<Code, Integer> codes) {}

  /** It is not data, so it is shown by its {@code toString}. */
  final class Printed {
    private final Supplier<@Nullable String> text;

    Printed(Supplier<@Nullable String> text) {
      this.text = text;
    }

    @Override
    @SuppressWarnings("NullAway") // Users' code may break the contract.
    public String toString() {
      return text.get();
    }
  }

  /** A fault that cannot even describe itself. */
  final class Unspeakable extends RuntimeException {
    private static final long serialVersionUID = 1L;

    @Override
    public String getMessage() {
      throw new UnsupportedOperationException();
    }
  }

  @Component
  record Fuse() {}

  @Resource
  final class Journal {
    final List<String> entries = new ArrayList<>();
    transient Runnable duringStep = () -> {};
    transient int readings;
    private int pages;

    int getPages() {
      readings++;
      return pages;
    }

    void setPages(int value) {
      pages = value;
    }
  }

  final class Work {
    @Once
    static void work(World world, Journal journal) {
      journal.entries.add("step");
      journal.duringStep.run();
      world.post(later -> later.resource(Journal.class).entries.add("job"));
    }

    @OnRemove(Fuse.class)
    static void blow(Cause cause) {
      if (cause != Cause.CLEARED) {
        throw new ArithmeticException("The fuse has blown.");
      }
    }
  }

  final class Idle {
    @Once
    static void rest() {}
  }
}
