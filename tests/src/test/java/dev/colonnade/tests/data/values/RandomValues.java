package dev.colonnade.tests.data.values;

import dev.colonnade.Entity;
import dev.colonnade.tests.data.values.Values.Bin;
import dev.colonnade.tests.data.values.Values.Boxes;
import dev.colonnade.tests.data.values.Values.Empty;
import dev.colonnade.tests.data.values.Values.Generic;
import dev.colonnade.tests.data.values.Values.Holder;
import dev.colonnade.tests.data.values.Values.Maps;
import dev.colonnade.tests.data.values.Values.Mood;
import dev.colonnade.tests.data.values.Values.Numbers;
import dev.colonnade.tests.data.values.Values.Pair;
import dev.colonnade.tests.data.values.Values.Plain;
import dev.colonnade.tests.data.values.Values.Rows;
import dev.colonnade.tests.data.values.Values.Sequences;
import dev.colonnade.tests.data.values.Values.Sets;
import dev.colonnade.tests.data.values.Values.Text;
import dev.colonnade.tests.data.values.Values.Value;
import dev.colonnade.tests.data.values.Values.Whole;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.LinkedList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.PriorityQueue;
import java.util.Random;
import java.util.Stack;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.UUID;
import java.util.Vector;
import java.util.function.Supplier;

/** Makes nested values. One seed gives the same values around any list of entities. */
@SuppressWarnings("JdkObsolete")
final class RandomValues {
  private static final double[] REALS = {
    0,
    -0.0,
    0.1,
    1e10,
    1e22,
    16_777_217,
    Double.NaN,
    Double.POSITIVE_INFINITY,
    Double.NEGATIVE_INFINITY,
    Double.MIN_VALUE,
    Double.MAX_VALUE,
    Float.MIN_VALUE,
    Float.MAX_VALUE
  };
  private static final long[] WHOLES = {
    0, -1, Long.MIN_VALUE, Long.MAX_VALUE, Integer.MIN_VALUE, (1L << 53) + 1, 0xD800
  };
  private static final String[] TEXTS = {
    "",
    "null",
    "none",
    "NaN",
    "0v1",
    "12",
    "$",
    "$type",
    "$$items",
    "$value",
    "$bytes",
    "a.b",
    "\"\\/\n\0",
    "žluťoučký 🐎",
    "\ud800 alone",
    "\udc00",
    "\ufeff\uffff"
  };

  private final Random random;
  private final List<Entity> entities;

  RandomValues(long seed, List<Entity> entities) {
    this.random = new Random(seed);
    this.entities = entities;
  }

  Object[] components() {
    Bin bin = new Bin();
    bin.value = value(3);
    fill(bin.friends, this::entity);
    return new Object[] {
      new Holder(value(4), orNull(fill(new ArrayList<>(), () -> orNull(value(2))))),
      bin,
      new Whole(orNull(Optional.ofNullable(orNull(value(2)))))
    };
  }

  Value value(int depth) {
    Supplier<Value> inner = () -> orNull(value(depth - 1));
    return switch (random.nextInt(depth == 0 ? 7 : 15)) {
      case 0 -> mood();
      case 1 -> new Empty();
      case 2 ->
          new Numbers(
              random.nextBoolean(),
              (byte) whole(),
              (short) whole(),
              (char) whole(),
              (int) whole(),
              whole(),
              single(),
              real());
      case 3 ->
          new Boxes(
              orNull(true),
              orNull((byte) whole()),
              orNull((short) whole()),
              orNull((char) whole()),
              orNull((int) whole()),
              orNull(whole()),
              orNull(single()),
              orNull(real()));
      case 4 ->
          new Rows(
              new boolean[] {true, false},
              new byte[] {(byte) whole()},
              orNull(new short[0]),
              text().toCharArray(),
              new int[][] {null, {}, {(int) whole()}},
              new long[] {whole()},
              new float[] {single(), single()},
              new double[] {real()});
      case 5 ->
          new Text(
              orNull(text()), orNull(new UUID(whole(), whole())), orNull(mood()), orNull(entity()));
      case 6 ->
          new Sets(
              fill(pick(new HashSet<>(), new LinkedHashSet<>()), () -> orNull(entity())),
              fill(pick(new HashSet<>(), new TreeSet<>()), this::text),
              fill(pick(EnumSet.noneOf(Mood.class), new TreeSet<>()), this::mood),
              fill(new LinkedHashSet<>(), this::pair),
              fill(pick(new PriorityQueue<>(), new ArrayDeque<>()), random::nextInt));
      case 7, 8 ->
          new Generic(
              new Pair<>(inner.get(), orNull(new Pair<>(entity(), text()))),
              orNull(Optional.ofNullable(inner.get())));
      case 9, 10 ->
          new Sequences(
              fill(new ArrayList<>(), inner).toArray(Value[]::new),
              fill(
                  pick(
                      pick(new ArrayList<>(), new LinkedList<>()),
                      pick(new Vector<>(), new Stack<>())),
                  inner),
              fill(pick(new ArrayDeque<>(), new LinkedList<>()), () -> value(depth - 1)),
              orNull(fill(pick(new ArrayList<>(), new LinkedHashSet<>()), this::mood)));
      case 11, 12 ->
          new Maps(
              fill(pick(new LinkedHashMap<>(), new TreeMap<>()), this::text, inner),
              fill(pick(new LinkedHashMap<>(), new HashMap<>()), () -> orNull(entity()), inner),
              fill(pick(new HashMap<>(), new TreeMap<>()), this::whole, this::entity),
              fill(
                  pick(new EnumMap<>(Mood.class), new HashMap<>()),
                  this::mood,
                  () -> orNull(single())),
              fill(new TreeMap<>(), this::real, () -> (char) whole()),
              fill(new LinkedHashMap<>(), this::pair, inner));
      default -> plain(inner);
    };
  }

  private Plain plain(Supplier<Value> inner) {
    Plain plain = new Plain();
    fill(plain.items, inner);
    fill(plain.names, this::text, this::entity);
    plain.fixed[1] = random.nextInt();
    plain.at.x = single();
    plain.at.owner = entity();
    plain.setInner(inner.get());
    return plain;
  }

  private <T, C extends Collection<T>> C fill(C collection, Supplier<? extends T> items) {
    for (int left = random.nextInt(4); left > 0; left--) {
      collection.add(items.get());
    }
    return collection;
  }

  private <K, V> Map<K, V> fill(Map<K, V> map, Supplier<K> keys, Supplier<V> values) {
    for (int left = random.nextInt(4); left > 0; left--) {
      map.put(keys.get(), values.get());
    }
    return map;
  }

  private <T> T pick(T first, T second) {
    return random.nextBoolean() ? first : second;
  }

  private <T> T orNull(T value) {
    return random.nextInt(6) == 0 ? null : value;
  }

  private Pair<Entity, Long> pair() {
    return new Pair<>(entity(), whole());
  }

  private Mood mood() {
    return pick(Mood.CALM, Mood.WILD);
  }

  private String text() {
    return TEXTS[random.nextInt(TEXTS.length)];
  }

  private long whole() {
    return pick(WHOLES[random.nextInt(WHOLES.length)], random.nextLong());
  }

  private double real() {
    return pick(REALS[random.nextInt(REALS.length)], Double.longBitsToDouble(random.nextLong()));
  }

  private float single() {
    return pick((float) real(), Float.intBitsToFloat(random.nextInt()));
  }

  private Entity entity() {
    return random.nextInt(6) == 0 ? Entity.NONE : entities.get(random.nextInt(entities.size()));
  }
}
