package dev.colonnade.tests.data.before;

import dev.colonnade.World;
import dev.colonnade.annotations.Component;
import dev.colonnade.annotations.Ecs;
import java.util.List;
import java.util.Map;

/** The version of a game that saves. */
@Ecs
@SuppressWarnings("ArrayRecordComponent")
public interface Earlier extends World {
  enum Metal {
    TIN,
    IRON
  }

  record Item(String title, short weight, float worth, Metal metal) {}

  sealed interface Effect {}

  record Burn(int turns) implements Effect {}

  record Curse() implements Effect {}

  record Point(int x, int y) {}

  record Span(Point from, Point to) {}

  @Component
  record Pack(List<Item> items, Map<Integer, Effect> effects, int[] counts) {}

  @Component
  record Route(Span span) {}

  @Component
  final class Stats {
    public int hp;
    public final Slots slots = new Slots();
  }

  final class Slots {
    public final int[] sizes = {1, 2};
  }

  @Component
  record Scale(float x) {}

  @Component
  record Lossy(List<Long> numbers, List<Point> points, List<Effect> effects, List<String> tags) {}

  @Component
  final class Belt {
    public final int[] loops = {1, 2, 3};
  }
}
