package dev.colonnade.internal.state.save;

import static dev.colonnade.internal.util.Backports.toReadOnlyList;

import dev.colonnade.Cause;
import dev.colonnade.ComponentKey;
import dev.colonnade.Entity;
import dev.colonnade.LoadException;
import dev.colonnade.internal.component.ComponentInfo;
import dev.colonnade.internal.component.ComponentRegistry;
import dev.colonnade.internal.data.ColumnSchema;
import dev.colonnade.internal.data.DataCopier;
import dev.colonnade.internal.data.DataTypes;
import dev.colonnade.internal.entity.EntityTable;
import dev.colonnade.internal.mutation.Mutations;
import dev.colonnade.internal.state.save.SavedNames.Destination;
import dev.colonnade.internal.state.save.model.Owners;
import dev.colonnade.internal.state.save.model.Refusal;
import dev.colonnade.internal.state.save.model.SavedColumn;
import dev.colonnade.internal.state.save.model.SavedComponent;
import dev.colonnade.internal.state.save.model.SavedHierarchy;
import dev.colonnade.internal.state.save.model.SavedWorld;
import dev.colonnade.internal.storage.RoomCheck;
import dev.colonnade.spi.Column;
import dev.colonnade.spi.ColumnKind;
import dev.colonnade.spi.ComponentType;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.LongToIntFunction;
import java.util.function.LongUnaryOperator;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A file's entities, fitted to a world's components and ready to be placed. Making it may refuse
 * the file and changes nothing; placing it gives all of its entities or none.
 */
final class PendingEntities {
  private static final int MAX_NEW_COMPONENTS = 4_096;

  private final EntityTable entities;
  private final ComponentRegistry registry;
  private final DataTypes types;
  private final Mutations mutations;
  private final SavedWorld saved;
  private final DataLosses losses;
  // In order of today's name, which is the order of their hooks.
  private final List<Table> tables = new ArrayList<>();

  // Of each table, once they are needed.
  private final List<ComponentInfo> components = new ArrayList<>();

  PendingEntities(
      EntityTable entities,
      ComponentRegistry registry,
      DataTypes types,
      Mutations mutations,
      SavedWorld saved,
      DataLosses losses) {
    this.entities = entities;
    this.registry = registry;
    this.types = types;
    this.mutations = mutations;
    this.saved = saved;
    this.losses = losses;
    saved.components().stream()
        .filter(component -> component.owners().size() > 0)
        .forEach(this::prepare);
    tables.sort(
        Comparator.comparing(Table::name)
            .thenComparing(table -> !table.name.equals(table.source.name())));
    if (tables.stream().filter(table -> registry.find(table.name) == null).count()
        > MAX_NEW_COMPONENTS) {
      throw new Refusal(
          LoadException.Reason.INVALID,
          "It adds more than the limit of "
              + MAX_NEW_COMPONENTS
              + " variants and run-time components. Make them before loading.");
    }
    dropRivals();
  }

  /**
   * Adds the entities under new ids and fires their add hooks. Returns each new entity by its saved
   * one.
   */
  Map<Entity, Entity> merge() {
    long[] savedIds = saved.ids().alive();
    long[] ids = new long[savedIds.length];
    checkRoom(false);
    entities.makeRoom(ids.length);
    for (int position = 0; position < ids.length; position++) {
      ids[position] = entities.reserve();
    }
    Map<Entity, Entity> made;
    try {
      made = pair(savedIds, ids);
      remap(ids);
    } catch (Throwable failure) {
      mutations.abandon(ids);
      throw failure;
    }
    place(ids);
    fireAddHooks(ids);
    return made;
  }

  /**
   * Refuses entities that would pass a limit of the storage. Returns whether they may need all the
   * room that trimming gives.
   */
  boolean checkRoom(boolean replacing) {
    int count = saved.ids().alive().length;
    // An entity's components differ from the last one's only where a run of owners starts or ends.
    long runs = 1 + tables.stream().mapToLong(table -> table.keptOwners().boundCount()).sum();
    RoomCheck room = mutations.roomCheck((int) Math.min(runs, count), count, replacing);
    if (room != null) {
      ComponentListWalk lists = walkComponentLists();
      for (int position = 0; position < count; position++) {
        room.spawn(lists.at(position), 1);
      }
    }
    return room != null;
  }

  private static Map<Entity, Entity> pair(long[] savedIds, long[] ids) {
    Map<Entity, Entity> made = new LinkedHashMap<>();
    for (int position = 0; position < ids.length; position++) {
      made.put(new Entity(savedIds[position]), new Entity(ids[position]));
    }
    return Collections.unmodifiableMap(made);
  }

  /**
   * Refuses the file, while nothing has changed, if a constructor does not take the {@link
   * Entity#NONE} that a merge makes of a dead target.
   */
  PendingEntities checkMergeable() {
    if (tables.stream()
        .flatMap(table -> table.schemas.stream())
        .anyMatch(column -> column.isStructured() && column.schema().holdsEntities())) {
      remap(saved.ids().alive());
    }
    return this;
  }

  /** A dead target becomes {@link Entity#NONE}: its id may be that of a living entity here. */
  private void remap(long[] newIds) {
    LongToIntFunction positions = saved.ids().positions();
    LongUnaryOperator newId =
        id -> {
          int position = positions.applyAsInt(id);
          return position < 0 ? Entity.NONE.id() : newIds[position];
        };
    DataCopier copier = DataCopier.forRemapping(newId);
    for (Table table : tables) {
      for (int column = 0; column < table.arrays.length; column++) {
        if (table.kinds.get(column) == ColumnKind.ENTITY) {
          long[] ids = (long[]) table.arrays[column];
          Arrays.setAll(ids, row -> newId.applyAsLong(ids[row]));
        } else if (column < table.schemas.size() && copier.copies(table.schemas.get(column))) {
          ColumnSchema schema = table.schemas.get(column);
          @Nullable Object[] objects = (@Nullable Object[]) table.arrays[column];
          Arrays.setAll(objects, row -> remap(copier, schema, objects[row]));
        }
      }
    }
  }

  private static @Nullable Object remap(
      DataCopier copier, ColumnSchema column, @Nullable Object value) {
    try {
      return copier.copy(column, value);
    } catch (RuntimeException e) {
      throw new Refusal(
          LoadException.Reason.INVALID,
          0,
          String.format(
              "A constructor of %s refuses the new ids, among which a dead entity is Entity.NONE: %s",
              column.subject(), e),
          e);
    }
  }

  /**
   * Gives reserved ids, one for each saved entity, their components and relatives. No hook fires.
   */
  void place(long[] ids) {
    try {
      fill(ids);
    } catch (Throwable failure) {
      mutations.abandon(ids);
      mutations.trim();
      throw failure;
    }
  }

  private void fill(long[] ids) {
    ComponentListWalk lists = walkComponentLists();
    for (int position = 0; position < ids.length; position++) {
      mutations.spawnBlank(ids[position], lists.at(position));
    }
    for (int i = 0; i < tables.size(); i++) {
      putFields(ids, tables.get(i), components.get(i));
    }
    SavedHierarchy links = saved.hierarchy();
    for (int link = 0; link < links.children().length; link++) {
      mutations.attach((int) ids[links.children()[link]], (int) ids[links.parents()[link]]);
    }
  }

  /** Fires every add hook before any of their commands runs, so that none fires twice or never. */
  void fireAddHooks(long[] ids) {
    ComponentListWalk lists = walkComponentLists();
    for (int position = 0; position < ids.length; position++) {
      mutations.fireAdded(ids[position], lists.at(position), Cause.LOADED);
    }
  }

  private ComponentListWalk walkComponentLists() {
    if (components.isEmpty()) {
      tables.forEach(table -> components.add(registry.of(table.key.get())));
    }
    return new ComponentListWalk(
        registry, components, tables.stream().map(Table::keptOwners).collect(toReadOnlyList()));
  }

  private void putFields(long[] ids, Table table, ComponentInfo component) {
    Owners owners = table.source.owners();
    owners.forEach(
        (row, position) -> {
          if (table.kept.get(row)) {
            mutations.putFields(entities.locate(ids[position]), component, table.arrays, row);
          }
        });
  }

  private void prepare(SavedComponent component) {
    int rows = component.owners().size();
    BitSet kept = new BitSet();
    kept.set(0, rows);
    Destination destination = SavedNames.component(registry, component.name());
    if (destination == null && component.definedAtRunTime()) {
      List<SavedColumn> columns = component.values().columns();
      tables.add(
          new Table(
              component,
              component.name(),
              component.name(),
              SavedDefinitions.prepare(registry, component.values())::build,
              columns.stream().map(SavedColumn::kind).collect(toReadOnlyList()),
              List.of(),
              columns.stream().map(SavedColumn::cells).toArray(),
              kept));
    } else if (destination == null || !destination.base().type().saved()) {
      losses.add(
          "the component "
              + component.name()
              + (destination == null ? " no longer exists" : " is no longer saved"));
    } else {
      ComponentType<?> type = destination.base().type();
      Object[] arrays =
          new ValueUnpacker(types, losses).unpackColumns(component.values(), rows, type);
      if (destination.base().isByReference()) {
        dropMissingObjects(component, types.of(type).get(0), (Object[]) arrays[0], kept);
      }
      tables.add(
          new Table(
              component,
              destination.name(),
              destination.place(),
              () -> destination.key(registry),
              type.columns().stream().map(Column::kind).collect(toReadOnlyList()),
              types.of(type),
              arrays,
              kept));
    }
  }

  private void dropMissingObjects(
      SavedComponent component, ColumnSchema whole, @Nullable Object[] objects, BitSet kept) {
    if (!component.values().isWhole() && !whole.schema().hasFields()) {
      losses.add(component.name() + " was saved by its fields, and is now stored by reference");
    }
    IntStream.range(0, objects.length).filter(row -> objects[row] == null).forEach(kept::clear);
  }

  /** Where an entity has two components that now exclude each other, keeps the first by name. */
  private void dropRivals() {
    Map<Object, BitSet> holders = new HashMap<>();
    for (Table table : tables) {
      BitSet taken = holders.computeIfAbsent(table.place, unused -> new BitSet());
      Owners owners = table.source.owners();
      int before = table.kept.cardinality();
      owners.forEach(
          (row, position) -> {
            if (taken.get(position)) {
              table.kept.clear(row);
            } else if (table.kept.get(row)) {
              taken.set(position);
            }
          });
      if (table.kept.cardinality() < before) {
        losses.add(
            "the component "
                + table.source.name()
                + " is on an entity that has another "
                + table.place);
      }
    }
  }

  /**
   * One saved component in today's columns.
   *
   * @param place as {@link Destination#place()}
   * @param key makes the component if need be
   * @param schemas none for a run-time component that has yet to be defined
   * @param kept the rows that are not lost
   */
  @SuppressWarnings("ArrayRecordComponent")
  private record Table(
      SavedComponent source,
      String name,
      Object place,
      Supplier<ComponentKey<?>> key,
      List<ColumnKind> kinds,
      List<ColumnSchema> schemas,
      Object[] arrays,
      BitSet kept) {
    Owners keptOwners() {
      return source.owners().ofRows(kept);
    }
  }
}
