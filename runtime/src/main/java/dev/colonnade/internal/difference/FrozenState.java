package dev.colonnade.internal.difference;

import static dev.colonnade.internal.util.Backports.toReadOnlyList;

import dev.colonnade.Difference.Kind;
import dev.colonnade.Entity;
import dev.colonnade.internal.component.ComponentInfo;
import dev.colonnade.internal.data.ColumnSchema;
import dev.colonnade.internal.data.DataTypes;
import dev.colonnade.internal.entity.EntityTable;
import dev.colonnade.internal.event.EventQueue;
import dev.colonnade.internal.hierarchy.Hierarchy;
import dev.colonnade.internal.resource.FieldCodec;
import dev.colonnade.internal.resource.ResourceCell;
import dev.colonnade.internal.storage.Storage;
import dev.colonnade.internal.util.TypedArrays;
import dev.colonnade.spi.Column;
import dev.colonnade.spi.ColumnKind;
import dev.colonnade.spi.DataType;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;

/**
 * A world's state at one moment, in a form that belongs to no layout. Unlike a snapshot it can be
 * taken between two systems and compared, and cannot be restored.
 *
 * <p>Each kind of state adds its part, the entities first, and {@link #finish} ends the adding.
 */
public final class FrozenState {
  private static final List<Column> RELATIVES =
      List.of(
          new Column("parent", ColumnKind.ENTITY, Entity.class, List.of()),
          new Column("children", ColumnKind.REFERENCE, List.class, List.of()));

  /** What an entity that has no row in the hierarchy's table counts as. */
  static final Object NO_RELATIVES =
      new Frozen.Fields("", List.of("parent", "children"), List.of(Entity.NONE, List.of()));

  FrozenIds ids = FrozenIds.NONE;

  /** By component name. The hierarchy has the empty name. */
  final Map<String, FrozenTable> tables = new HashMap<>();

  /** Facts about entities that are compared only if nothing else differs. */
  final Map<String, FrozenTable> details = new HashMap<>();

  final Map<Place, Object> singletons = new HashMap<>();

  /** Names a value that is on no entity. The qualifier tells namesakes apart. */
  record Place(Kind kind, String name, String field, String qualifier) {
    static final Comparator<Place> ORDER =
        Comparator.comparing(Place::kind)
            .thenComparing(Place::name)
            .thenComparing(Place::field)
            .thenComparing(Place::qualifier);
  }

  public void addEntities(EntityTable entities, BitSet unsaved) {
    ids = new FrozenIds(entities, unsaved);
  }

  public void addHierarchy(Hierarchy hierarchy) {
    if (hierarchy.isEmpty()) {
      return;
    }
    FrozenTable table = new FrozenTable(Kind.ENTITY, "", RELATIVES);
    tables.put("", table);
    int[] indexes = IntStream.range(0, ids.slotCount()).filter(hierarchy::hasRelatives).toArray();
    table.addRows(indexes, 0, indexes.length);
    for (int row = 0; row < indexes.length; row++) {
      int parent = hierarchy.parentOf(indexes[row]);
      ((long[]) table.arrays[0])[row] = parent == Hierarchy.NONE ? 0 : ids.idAt(parent);
      ((Object[]) table.arrays[1])[row] = savedChildren(hierarchy, indexes[row]);
    }
  }

  public void addComponents(Storage storage, DataTypes types) {
    Map<ComponentInfo, FrozenTable> byComponent = new HashMap<>();
    storage.visitFields(
        (component, arrays, first, indexes, from, to) -> {
          if (!component.type().saved()) {
            return;
          }
          FrozenTable table = byComponent.computeIfAbsent(component, this::newTable);
          int start = table.addRows(indexes, from, to);
          for (int i = 0; i < table.arrays.length; i++) {
            TypedArrays.copy(arrays[first + i], from, table.arrays[i], start, to - from);
          }
        });
    byComponent.forEach((component, table) -> freezeObjects(table, types.of(component.type())));
  }

  /** Adds a resource or system instance that is state and has a value. */
  public void addResource(ResourceCell cell, boolean isInstance, DataTypes types) {
    FieldCodec codec = types.codecs.find(cell);
    Object value = cell.get();
    Object frozen =
        codec == null
            ? DataFreezer.freezeValue(types, Objects.requireNonNull(cell.data), value)
            : DataFreezer.freezeEncoded(types, cell.data, value, codec.encode(value));
    String qualifier = cell.type.getName() + (isInstance ? " instance" : "");
    singletons.put(new Place(Kind.RESOURCE, cell.toString(), "", qualifier), frozen);
  }

  public void addEvents(EventQueue queue, DataTypes types) {
    DataType<?> type = queue.type();
    EventQueue.Image image = queue.capture();
    List<Object> events =
        image.events().stream()
            .map(event -> DataFreezer.freezeValue(types, type, event))
            .collect(toReadOnlyList());
    List<Object> seen =
        image.unread().stream().<Object>map(left -> events.size() - left).collect(toReadOnlyList());
    String qualifier = type.type().getName();
    singletons.put(new Place(Kind.EVENT, type.name(), "", qualifier), new Frozen.Items(events));
    singletons.put(
        new Place(Kind.EVENT, type.name(), "seenByReader", qualifier), new Frozen.Items(seen));
  }

  /** Adds a box. Overloaded systems add the same name and field, and are matched in order. */
  public void addSchedulerField(String name, String field, Object value) {
    int namesakes = 0;
    while (singletons.putIfAbsent(new Place(Kind.SCHEDULER, name, field, "" + namesakes), value)
        != null) {
      namesakes++;
    }
  }

  /** Adds a number for each of some entities, which counts only if nothing else differs. */
  public void addDetail(String component, String field, int[] indexes, long[] numbers) {
    FrozenTable table =
        new FrozenTable(
            component.isEmpty() ? Kind.ENTITY : Kind.COMPONENT,
            component,
            List.of(new Column(field, ColumnKind.LONG, long.class, List.of())));
    table.addRows(indexes, 0, indexes.length);
    table.arrays[0] = numbers;
    details.put(component + " " + field, table);
  }

  /** Whether the entity at an index is alive and counts. */
  public boolean isSaved(int index) {
    return ids.savedIdAt(index) != 0;
  }

  /** Ends the adding. What has not changed since an earlier state then takes no more memory. */
  public FrozenState finish(FrozenState earlier) {
    ids.shareWith(earlier.ids);
    tables.forEach((name, table) -> table.finish(earlier.tables.get(name)));
    details.forEach((name, table) -> table.finish(earlier.details.get(name)));
    singletons.replaceAll(
        (place, value) -> {
          Object old = earlier.singletons.get(place);
          return old != null && old.equals(value) ? old : value;
        });
    return this;
  }

  private FrozenTable newTable(ComponentInfo component) {
    FrozenTable table =
        new FrozenTable(Kind.COMPONENT, component.name(), component.type().columns());
    tables.put(component.name(), table);
    return table;
  }

  private void freezeObjects(FrozenTable table, List<ColumnSchema> columns) {
    for (int i = 0; i < columns.size(); i++) {
      if (table.arrays[i] instanceof Object[] cells) {
        DataFreezer freezer = new DataFreezer(columns.get(i));
        for (int row = 0; row < table.rows(); row++) {
          // A codec need not cope with what is never saved.
          cells[row] = isSaved(table.indexes[row]) ? freezer.freeze(cells[row]) : Frozen.NULL;
        }
      }
    }
  }

  /** A plain list, so that another order is one difference and not one for each child. */
  private List<Entity> savedChildren(Hierarchy hierarchy, int parent) {
    List<Entity> children = new ArrayList<>();
    int child = hierarchy.firstChildOf(parent);
    for (; child != Hierarchy.NONE; child = hierarchy.nextSiblingOf(child)) {
      if (isSaved(child)) {
        children.add(new Entity(ids.idAt(child)));
      }
    }
    return children;
  }
}
