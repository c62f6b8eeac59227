package dev.colonnade.internal.difference;

import dev.colonnade.Difference;
import dev.colonnade.Difference.Kind;
import dev.colonnade.Entity;
import dev.colonnade.internal.component.Columns;
import dev.colonnade.internal.util.Joiner;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** Lists the differences between two frozen states. */
public final class StateComparer {
  private final FrozenState first;
  private final FrozenState second;
  private final List<Difference> found = new ArrayList<>();
  private final ValueComparer values;

  // The components of each entity that only one side has, by its index.
  private final Map<Integer, Joiner> onlyInFirst = new HashMap<>();
  private final Map<Integer, Joiner> onlyInSecond = new HashMap<>();

  private StateComparer(FrozenState first, FrozenState second) {
    this.first = first;
    this.second = second;
    values = new ValueComparer(first.ids, second.ids, found);
  }

  public static List<Difference> compare(FrozenState first, FrozenState second) {
    StateComparer comparer = new StateComparer(first, second);
    comparer.compareEntities(first.tables, second.tables);
    comparer.compareSingletons();
    comparer.compareNextIds();
    if (comparer.found.isEmpty()) {
      comparer.compareEntities(first.details, second.details);
    }
    return Collections.unmodifiableList(comparer.found);
  }

  private void compareEntities(Map<String, FrozenTable> firsts, Map<String, FrozenTable> seconds) {
    int slots = Math.max(first.ids.slotCount(), second.ids.slotCount());
    for (int index = 0; index < slots; index++) {
      if (!agreeOn(index)) {
        noteIfSaved(first, index, onlyInFirst);
        noteIfSaved(second, index, onlyInSecond);
      }
    }
    Set<String> names = new TreeSet<>(firsts.keySet());
    names.addAll(seconds.keySet());
    for (String name : names) {
      FrozenTable a = firsts.get(name);
      FrozenTable b = seconds.get(name);
      compareTables(a != null ? a : emptyLike(b), b != null ? b : emptyLike(a));
    }
    String absent = Frozen.ABSENT.word();
    onlyInFirst.forEach((index, held) -> addLone(first, index, held.toString(), absent));
    onlyInSecond.forEach((index, held) -> addLone(second, index, absent, held.toString()));
    // The sort is stable, so each entity's components stay in order of name.
    found.sort(Comparator.comparingInt(difference -> difference.entity().index()));
  }

  private void compareTables(FrozenTable a, FrozenTable b) {
    boolean sameEntities = onlyInFirst.isEmpty() && onlyInSecond.isEmpty();
    if (sameEntities && a.hasRowsAndColumnsOf(b) && Arrays.deepEquals(a.arrays, b.arrays)) {
      return;
    }
    boolean sameColumns = a.columns.equals(b.columns);
    long[] rowsOfA = a.rowsByIndex();
    long[] rowsOfB = b.rowsByIndex();
    for (int i = 0, j = 0; i < rowsOfA.length || j < rowsOfB.length; ) {
      int indexInA = i < rowsOfA.length ? (int) (rowsOfA[i] >> 32) : Integer.MAX_VALUE;
      int indexInB = j < rowsOfB.length ? (int) (rowsOfB[j] >> 32) : Integer.MAX_VALUE;
      int index = Math.min(indexInA, indexInB);
      int rowInA = indexInA == index ? (int) rowsOfA[i++] : -1;
      int rowInB = indexInB == index ? (int) rowsOfB[j++] : -1;
      if (!agreeOn(index)) {
        describe(onlyInFirst.get(index), a, rowInA);
        describe(onlyInSecond.get(index), b, rowInB);
      } else if (first.isSaved(index) && sameColumns && rowInA >= 0 && rowInB >= 0) {
        compareCells(a, rowInA, b, rowInB);
      } else if (first.isSaved(index)) {
        values.compare(a.kind, entityAt(first, index), a.name, "", row(a, rowInA), row(b, rowInB));
      }
    }
  }

  private void compareCells(FrozenTable a, int rowInA, FrozenTable b, int rowInB) {
    for (int i = 0; i < a.arrays.length; i++) {
      if (a.arrays[i] instanceof Object[]
          || Columns.orderedBits(a.arrays[i], rowInA) != Columns.orderedBits(b.arrays[i], rowInB)) {
        values.compare(
            a.kind,
            entityAt(first, a.indexes[rowInA]),
            a.name,
            a.paths.get(i),
            a.cell(i, rowInA),
            b.cell(i, rowInB));
      }
    }
  }

  private void compareSingletons() {
    Set<FrozenState.Place> places = new TreeSet<>(FrozenState.Place.ORDER);
    places.addAll(first.singletons.keySet());
    places.addAll(second.singletons.keySet());
    for (FrozenState.Place place : places) {
      values.compare(
          place.kind(),
          Entity.NONE,
          place.name(),
          place.field(),
          first.singletons.getOrDefault(place, Frozen.ABSENT),
          second.singletons.getOrDefault(place, Frozen.ABSENT));
    }
  }

  /** The first index that neither side has issued stands for all that follow it. */
  private void compareNextIds() {
    int fresh = Math.max(first.ids.slotCount(), second.ids.slotCount());
    for (int index = 0; index <= fresh; index++) {
      if (first.ids.idAt(index) != second.ids.idAt(index)
          && !first.ids.isAlive(index)
          && !second.ids.isAlive(index)) {
        found.add(
            new Difference(
                Kind.NEXT_ID,
                Entity.NONE,
                "",
                "[" + index + "]",
                entityAt(first, index).toString(),
                entityAt(second, index).toString()));
      }
    }
  }

  /** Whether both sides have the same saved entity at an index, or neither has one. */
  private boolean agreeOn(int index) {
    return first.ids.savedIdAt(index) == second.ids.savedIdAt(index);
  }

  private void addLone(FrozenState side, int index, String inFirst, String inSecond) {
    found.add(new Difference(Kind.ENTITY, entityAt(side, index), "", "", inFirst, inSecond));
  }

  private static void noteIfSaved(FrozenState side, int index, Map<Integer, Joiner> lone) {
    if (side.isSaved(index)) {
      lone.put(index, new Joiner(", ", "{", "}"));
    }
  }

  private static void describe(@Nullable Joiner components, FrozenTable table, int row) {
    if (components != null && row >= 0 && table.kind == Kind.COMPONENT) {
      components.add(Frozen.text(table.value(row)));
    }
  }

  private static Object row(FrozenTable table, int row) {
    return row >= 0
        ? table.value(row)
        : table.kind == Kind.ENTITY ? FrozenState.NO_RELATIVES : Frozen.ABSENT;
  }

  private static FrozenTable emptyLike(@Nullable FrozenTable other) {
    FrozenTable table = Objects.requireNonNull(other);
    return new FrozenTable(table.kind, table.name, table.columns);
  }

  private static Entity entityAt(FrozenState side, int index) {
    return new Entity(side.ids.idAt(index));
  }
}
