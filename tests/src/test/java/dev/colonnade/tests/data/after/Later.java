package dev.colonnade.tests.data.after;

import dev.colonnade.Entity;
import dev.colonnade.World;
import dev.colonnade.annotations.ByReference;
import dev.colonnade.annotations.Component;
import dev.colonnade.annotations.Default;
import dev.colonnade.annotations.Ecs;
import dev.colonnade.annotations.FormerName;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** The version of a game that loads what {@code Earlier} saved. */
@Ecs
public interface Later extends World {
  enum Metal {
    @FormerName("IRON")
    STEEL,
    TIN
  }

  record Item(
      Metal metal,
      @FormerName("title") String name,
      long weight,
      double worth,
      List<String> runes,
      Entity maker) {
    @Default
    static final Item PLAIN =
        new Item(Metal.TIN, "", 0, 0, new ArrayList<>(List.of("blank")), Entity.NONE);
  }

  sealed interface Effect {}

  @FormerName("Burn")
  record Fire(long turns, int heat, Entity source) implements Effect {}

  final class Point {
    public long x;
    public int y;
    public int z = 9;
  }

  record Span(@FormerName("from") Point start, Point to) {}

  record Column(int x) {}

  record Tilt(int angle) {
    @Default static final Tilt SLIGHT = new Tilt(1);
  }

  @Component
  record Pack(Deque<Item> items, Map<Long, Effect> effects, List<Long> counts) {}

  @Component
  record Route(@ByReference Span span) {}

  @Component
  final class Stats {
    @FormerName("hp")
    public double health;

    public int mana = 5;
    public final Slots slots = new Slots(4);
  }

  final class Slots {
    public final int[] sizes;
    public int rows;

    Slots() {
      this(0);
    }

    Slots(int count) {
      sizes = new int[count];
      rows = count;
    }
  }

  @Component
  record Scale(float x, float y, Tilt tilt) {
    @Default static final Scale ONE = new Scale(1, 1, new Tilt(30));
  }

  @Component
  record Lossy(
      List<Integer> numbers, List<Column> points, List<Effect> effects, Set<String> tags) {}

  @Component
  final class Belt {
    public final int[] loops = new int[2];
  }
}
