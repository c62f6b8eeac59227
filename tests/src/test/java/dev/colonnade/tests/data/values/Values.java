package dev.colonnade.tests.data.values;

import dev.colonnade.Commands;
import dev.colonnade.Entity;
import dev.colonnade.EventReader;
import dev.colonnade.World;
import dev.colonnade.annotations.ByReference;
import dev.colonnade.annotations.Component;
import dev.colonnade.annotations.Ecs;
import dev.colonnade.annotations.Event;
import dev.colonnade.annotations.Once;
import dev.colonnade.annotations.Resource;
import dev.colonnade.annotations.Schedule;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.Deque;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Queue;
import java.util.Set;
import java.util.TreeMap;
import java.util.UUID;

/** A world whose components can hold every kind of data. */
@Ecs
@SuppressWarnings({"ArrayRecordComponent", "NonApiType"})
public interface Values extends World {
  @Component
  record Holder(Value value, List<Value> more) {}

  @Component
  final class Bin {
    Value value;
    final Set<Entity> friends = new LinkedHashSet<>();
  }

  @Component
  @ByReference
  record Whole(Optional<Value> value) {}

  @Resource
  final class Store {
    Value value;
  }

  @Event
  record Parcel(Value value) {}

  sealed interface Value {}

  enum Mood implements Value {
    CALM,
    WILD {
      @Override
      public String toString() {
        return "wild";
      }
    }
  }

  record Empty() implements Value {}

  record Numbers(boolean z, byte b, short s, char c, int i, long j, float f, double d)
      implements Value {}

  record Boxes(Boolean z, Byte b, Short s, Character c, Integer i, Long j, Float f, Double d)
      implements Value {}

  record Rows(
      boolean[] z, byte[] b, short[] s, char[] c, int[][] i, long[] j, float[] f, double[] d)
      implements Value {}

  record Text(String text, UUID id, Mood mood, Entity entity) implements Value {}

  record Pair<A, B>(A first, B second) {}

  record Generic(Pair<Value, Pair<Entity, String>> pair, Optional<Value> maybe) implements Value {}

  record Sequences(Value[] array, List<Value> list, Deque<Value> deque, Collection<Value> any)
      implements Value {}

  record Sets(
      Set<Entity> entities,
      Set<String> words,
      Set<Mood> moods,
      Set<Pair<Entity, Long>> pairs,
      Queue<Integer> queue)
      implements Value {}

  record Maps(
      Map<String, Value> byText,
      Map<Entity, Value> byEntity,
      Map<Long, Entity> byNumber,
      Map<Mood, Float> byMood,
      Map<Double, Character> byReal,
      Map<Pair<Entity, Long>, Value> byPair)
      implements Value {}

  final class Plain implements Value {
    final List<Value> items = new ArrayList<>();
    final Map<String, Entity> names = new TreeMap<>(Comparator.reverseOrder());
    final int[] fixed = new int[2];
    final Point at = new Point();
    private Value inner;

    Value getInner() {
      return inner;
    }

    void setInner(Value inner) {
      this.inner = inner;
    }
  }

  final class Point {
    float x;
    Entity owner;
  }

  final class Rules {
    private Rules() {}

    @Once
    static void keep(EventReader<Parcel> parcels, Store store, Commands commands) {
      for (Parcel parcel : parcels) {
        commands.spawn(new Holder(parcel.value(), new ArrayList<>()));
        store.value = Mood.WILD;
      }
    }
  }

  @Schedule(Rules.class)
  void update();
}
