package dev.colonnade.tests.data.refused;

import dev.colonnade.World;
import dev.colonnade.annotations.ByReference;
import dev.colonnade.annotations.Component;
import dev.colonnade.annotations.Ecs;
import dev.colonnade.annotations.Resource;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedSet;

/** A world whose components can hold what cannot be saved. */
@Ecs
@SuppressWarnings("ArrayRecordComponent")
interface Odd extends World {
  class Node {
    Node left;
    Node right;
    int[] cargo;
  }

  final class Leaf extends Node {
    int extra;
  }

  record Branch(Map<Double, Branch> next) {}

  record Twins(Twins left, Twins right) {}

  record Tool(String name, Thread holder) {}

  sealed interface Shape {}

  record Circle(int radius) implements Shape {}

  @Component
  record Tree(List<Node> roots) {}

  @Component
  record Maze(@ByReference Branch start) {}

  @Component
  record Family(Twins twins) {}

  @Component
  record Shapes(List<Shape> all) {}

  @Component
  record Ranking(SortedSet<String> names) {}

  @Component
  record Crowd(Set<String> names) {}

  @Component
  record Worker(List<Tool> tools, Runnable job) {}

  @Component(saved = false)
  record Sprite(Thread texture) {}

  @Resource
  record Sound(Thread player) {}

  @Component
  final class Grid {
    final int[] cells;

    Grid() {
      this(0);
    }

    Grid(int size) {
      cells = new int[size];
    }
  }

  @Component
  final class Guarded {
    private final List<String> names = new ArrayList<>();

    List<String> getNames() {
      return Collections.unmodifiableList(names);
    }
  }

  @Component
  final class Fixed {
    final Set<String> names;
    final List<String> notes;

    Fixed() {
      this(Collections.emptyList());
    }

    Fixed(List<String> notes) {
      this.names = Set.of("a", "b");
      this.notes = notes;
    }
  }
}
