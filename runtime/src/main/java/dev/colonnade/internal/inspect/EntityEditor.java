package dev.colonnade.internal.inspect;

import dev.colonnade.ComponentKey;
import dev.colonnade.Entity;
import dev.colonnade.internal.component.Columns;
import dev.colonnade.internal.component.ComponentInfo;
import dev.colonnade.internal.component.ComponentRegistry;
import dev.colonnade.internal.component.Fields;
import dev.colonnade.internal.data.ColumnSchema;
import dev.colonnade.internal.data.DataFault;
import dev.colonnade.internal.data.DataTypes;
import dev.colonnade.internal.mutation.DirectChanges;
import dev.colonnade.internal.mutation.Mutations;
import dev.colonnade.internal.state.save.model.Refusal;
import dev.colonnade.internal.state.save.prefab.TypedValues;
import dev.colonnade.internal.storage.Storage;
import dev.colonnade.internal.util.Backports;
import dev.colonnade.spi.ComponentType;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Changes the components of an entity by what a person has typed. */
public final class EntityEditor {
  private final EntityViewer viewer;
  private final Storage storage;
  private final ComponentRegistry registry;
  private final DataTypes types;
  private final Mutations mutations;
  private final DirectChanges direct;
  private final TypedValues typed;
  private final ValueEditor values;

  /** A place in a component of an entity. The path has the labels of {@link ValueNode}s. */
  public record Place(Entity entity, String component, List<String> path) {}

  public EntityEditor(
      EntityViewer viewer,
      Storage storage,
      ComponentRegistry registry,
      DataTypes types,
      Mutations mutations,
      DirectChanges direct) {
    this.viewer = viewer;
    this.storage = storage;
    this.registry = registry;
    this.types = types;
    this.mutations = mutations;
    this.direct = direct;
    typed = new TypedValues(viewer::livingOrNone);
    values = new ValueEditor(typed);
  }

  public void replace(Place place, String text) {
    edit(place, values.replacing(text));
  }

  /** Adds an item to the container at a place. Only a map reads the key. */
  public void insert(Place container, String key, String text) {
    edit(container, values.inserting(key, text));
  }

  public void delete(Place container, String label) {
    edit(container, ValueEditor.deleting(label));
  }

  /** Adds a component that the entity lacks. */
  public void add(Entity entity, String name, String json) {
    ComponentInfo component = registry.named(name);
    if (storage.has(viewer.locate(entity), component)) {
      throw new IllegalArgumentException(entity + " has " + name + " already. Edit its fields.");
    }
    Object value =
        refusing(
            () ->
                typed.component(
                    component, types.of(component.type()), Backports.isBlank(json) ? "{}" : json));
    direct.set(entity.id(), new Object[] {bind(component.key(), value)});
  }

  /** Writes as a setter does, so change filters and indexes notice, and no hook fires. */
  private void edit(Place place, ValueEditor.Change change) {
    ComponentInfo component = registry.named(place.component);
    int location = viewer.locate(place.entity);
    if (!storage.has(location, component)) {
      throw new IllegalArgumentException(
          place.entity + " has no " + component + " now. Add it first.");
    }
    String field = place.path.isEmpty() ? "" : place.path.get(0);
    int index =
        component.isByReference() && field.isEmpty() ? 0 : Fields.indexOf(component.type(), field);
    ColumnSchema column = types.of(component.type()).get(index);
    List<String> below = place.path.subList(Math.min(1, place.path.size()), place.path.size());
    Object[] row = viewer.rowAt(location, component);
    InPlaceWrites writes = new InPlaceWrites();
    try {
      refusing(
          () -> {
            DataPart cell = DataPart.ofCell(column, row[index], 0);
            Object value = ValueEditor.edit(cell, column.subject(), below, change, writes);
            Columns.set(column.column(), row[index], 0, value);
            return construct(component.type(), row);
          });
    } catch (RuntimeException | Error refusal) {
      writes.undo(refusal);
      throw refusal;
    }
    mutations.changeFields(location, component, row);
  }

  /** The component's constructor may refuse the row or correct it. Null if the row holds null. */
  private static @Nullable Object construct(ComponentType<?> type, Object[] row) {
    Object made = type.read(row, 0, 0);
    if (made != null) {
      type.write(made, row, 0, 0);
    }
    return made;
  }

  /** Users' constructors, setters and comparisons may refuse a value with any exception. */
  private static Object refusing(Supplier<@Nullable Object> making) {
    Object made;
    try {
      made = making.get();
    } catch (Refusal | IllegalArgumentException e) {
      throw new IllegalArgumentException(
          e.getMessage() != null ? e.getMessage() : "The value is refused: " + e, e);
    } catch (DataFault e) {
      throw new IllegalArgumentException(e.problem, e);
    } catch (RuntimeException e) {
      throw new IllegalArgumentException("The value is refused: " + e, e);
    }
    if (made == null) {
      throw new IllegalArgumentException("A component cannot be null. Remove it instead.");
    }
    return made;
  }

  private static <T> Object bind(ComponentKey<T> key, Object value) {
    return key.of(key.type().cast(value));
  }
}
