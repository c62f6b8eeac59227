package dev.colonnade.internal.inspect;

import static dev.colonnade.internal.util.Backports.toReadOnlyList;

import dev.colonnade.Entity;
import dev.colonnade.internal.component.Columns;
import dev.colonnade.internal.component.ComponentInfo;
import dev.colonnade.internal.component.ComponentRegistry;
import dev.colonnade.internal.component.Filter;
import dev.colonnade.internal.data.DataTypes;
import dev.colonnade.internal.entity.EntityTable;
import dev.colonnade.internal.hierarchy.Hierarchy;
import dev.colonnade.internal.storage.Storage;
import dev.colonnade.internal.util.Backports;
import dev.colonnade.internal.util.IntList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/** Finds a page of entities. Disabled ones are found like any other. */
public final class EntitySearch {
  private static final int VALUE_LENGTH = 60;

  private final EntityTable entities;
  private final Storage storage;
  private final ComponentRegistry registry;
  private final DataTypes types;
  private final Hierarchy hierarchy;
  private final EntityViewer viewer;

  /**
   * What to look for. Whatever is empty does not narrow the search.
   *
   * @param where a condition on a field, like {@code Health.points < 5}
   * @param roots whether to leave out a match whose parent matches too, for the top of a tree
   */
  public record Criteria(
      List<String> with, List<String> without, String where, String id, boolean roots) {}

  /** Some of the matches. */
  public record Page(int total, int offset, List<Hit> hits) {}

  /** One match, with the value that met the condition. */
  public record Hit(
      String id, String caption, List<String> components, String value, int children) {}

  public EntitySearch(
      EntityTable entities,
      Storage storage,
      ComponentRegistry registry,
      DataTypes types,
      Hierarchy hierarchy,
      EntityViewer viewer) {
    this.entities = entities;
    this.storage = storage;
    this.registry = registry;
    this.types = types;
    this.hierarchy = hierarchy;
    this.viewer = viewer;
  }

  /** The matches are in order of index, which unlike iteration order holds still as a game runs. */
  public Page find(Criteria criteria, int offset, int size) {
    FieldCondition where =
        Backports.isBlank(criteria.where)
            ? null
            : new FieldCondition(criteria.where, registry, types);
    BitSet matches = match(criteria, where);
    IntList indexes = new IntList();
    for (int index = matches.nextSetBit(0); index >= 0; index = matches.nextSetBit(index + 1)) {
      int parent = criteria.roots ? hierarchy.parentOf(index) : Hierarchy.NONE;
      if (parent == Hierarchy.NONE || !matches.get(parent)) {
        indexes.add(index);
      }
    }
    return page(indexes, offset, size, where);
  }

  /** The children are in the order in which they were attached. */
  public Page children(Entity parent, int offset, int size) {
    return page(childrenOf(parent.index()), offset, size, null);
  }

  private BitSet match(Criteria criteria, @Nullable FieldCondition where) {
    Filter filter = Filter.EVERYTHING.with(named(criteria.with)).without(named(criteria.without));
    IntList locations = new IntList();
    storage
        .matcher(where == null ? filter : filter.with(List.of(where.component)))
        .collect(locations);
    if (!Backports.isBlank(criteria.id)) {
      int only = entities.locate(viewer.parse(criteria.id).id());
      locations.retain(0, location -> location == only);
    }
    IntPredicate passes = row -> true;
    if (where != null) {
      Object cells = Columns.allocate(where.column.column(), locations.size());
      storage.readColumn(locations, where.component, where.columnIndex, cells);
      passes = row -> where.match(cells, row) != null;
    }
    BitSet matches = new BitSet(entities.slotCount());
    for (int row = 0; row < locations.size(); row++) {
      if (passes.test(row)) {
        matches.set(storage.indexAt(locations.get(row)));
      }
    }
    return matches;
  }

  private List<ComponentInfo> named(List<String> names) {
    return names.stream().map(registry::named).collect(toReadOnlyList());
  }

  /** An offset beyond the end gives the last page, since entities die while one looks. */
  private Page page(IntList indexes, int offset, int size, @Nullable FieldCondition where) {
    int from = offset < indexes.size() ? offset : Math.max(0, indexes.size() - 1) / size * size;
    List<Hit> hits = new ArrayList<>();
    for (int i = from; i < indexes.size() && hits.size() < size; i++) {
      hits.add(hit(indexes.get(i), where));
    }
    return new Page(indexes.size(), from, hits);
  }

  private Hit hit(int index, @Nullable FieldCondition where) {
    int location = entities.locationAt(index);
    DataPart value =
        where == null
            ? null
            : where.match(viewer.rowAt(location, where.component)[where.columnIndex], 0);
    return new Hit(
        EntityViewer.idOf(entities.entityAt(index)),
        viewer.captionAt(location),
        Arrays.stream(storage.componentsAt(location))
            .map(ComponentInfo::name)
            .collect(toReadOnlyList()),
        value == null ? "" : ValueNode.shorten(value.text(), VALUE_LENGTH),
        childrenOf(index).size());
  }

  private IntList childrenOf(int parent) {
    IntList children = new IntList();
    int child = hierarchy.firstChildOf(parent);
    for (; child != Hierarchy.NONE; child = hierarchy.nextSiblingOf(child)) {
      children.add(child);
    }
    return children;
  }
}
