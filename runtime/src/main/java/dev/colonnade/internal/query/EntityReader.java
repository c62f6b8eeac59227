package dev.colonnade.internal.query;

import dev.colonnade.Entity;
import dev.colonnade.internal.component.Columns;
import dev.colonnade.internal.component.ComponentInfo;
import dev.colonnade.internal.component.Fields;
import dev.colonnade.internal.data.ColumnSchema;
import dev.colonnade.internal.data.DataText;
import dev.colonnade.internal.data.DataTypes;
import dev.colonnade.internal.entity.EntityList;
import dev.colonnade.internal.entity.EntityTable;
import dev.colonnade.internal.hierarchy.Hierarchy;
import dev.colonnade.internal.storage.Storage;
import dev.colonnade.internal.util.Arguments;
import dev.colonnade.internal.util.Joiner;
import dev.colonnade.spi.Column;
import java.util.List;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;

/** Reads the relatives and fields of one entity at a time, for people and scripts. */
public final class EntityReader implements dev.colonnade.Hierarchy {
  private static final int CHILDREN_DESCRIBED = 20;

  private final EntityTable entities;
  private final Storage storage;
  private final Hierarchy hierarchy;
  private final DataTypes types;

  public EntityReader(EntityTable entities, Storage storage, Hierarchy hierarchy, DataTypes types) {
    this.types = types;
    this.entities = entities;
    this.storage = storage;
    this.hierarchy = hierarchy;
  }

  @Override
  public Entity parent(Entity entity) {
    return parent(Arguments.id(entity));
  }

  private Entity parent(long id) {
    int parent = entities.locate(id) < 0 ? Hierarchy.NONE : hierarchy.parentOf((int) id);
    return parent == Hierarchy.NONE ? Entity.NONE : entities.entityAt(parent);
  }

  @Override
  public List<Entity> children(Entity entity) {
    return children(Arguments.id(entity));
  }

  private List<Entity> children(long id) {
    int first = entities.locate(id) < 0 ? Hierarchy.NONE : hierarchy.firstChildOf((int) id);
    LongStream.Builder ids = LongStream.builder();
    for (int child = first; child != Hierarchy.NONE; child = hierarchy.nextSiblingOf(child)) {
      ids.add(entities.idAt(child));
    }
    return new EntityList(ids.build().toArray());
  }

  public @Nullable Object getField(long id, ComponentInfo component, String field) {
    int column = Fields.indexOf(component.type(), field);
    return Columns.get(
        component.type().columns().get(column),
        fieldsAt(locate(id, component), component)[column],
        0);
  }

  public String describe(long id) {
    int location = entities.locate(id);
    if (location < 0) {
      return new Entity(id) + " (dead)";
    }
    Joiner text = new Joiner("\n  ").add(new Entity(id).toString());
    for (ComponentInfo component : storage.componentsAt(location)) {
      text.add(describe(location, component));
    }
    if (!parent(id).isNone()) {
      text.add("parent: " + parent(id));
    }
    List<Entity> children = children(id);
    if (!children.isEmpty()) {
      int more = children.size() - CHILDREN_DESCRIBED;
      text.add(
          "children: "
              + (more > 0
                  ? children.subList(0, CHILDREN_DESCRIBED) + " and " + more + " more"
                  : children));
    }
    return text.toString();
  }

  // From the columns, so that a value which its own constructor would refuse can still be shown.
  private String describe(int location, ComponentInfo component) {
    List<ColumnSchema> columns = types.of(component.type());
    if (component.isByReference()) {
      return component.name()
          + ": "
          + DataText.of(columns.get(0), storage.find(location, component));
    }
    Object[] arrays = fieldsAt(location, component);
    Joiner fields = new Joiner(", ", component.name() + "[", "]");
    for (int i = 0; i < arrays.length; i++) {
      Column column = columns.get(i).column();
      fields.add(
          column.path() + "=" + DataText.of(columns.get(i), Columns.get(column, arrays[i], 0)));
    }
    return fields.toString();
  }

  private int locate(long id, ComponentInfo component) {
    int location = entities.locate(id);
    if (location < 0 || storage.present(location, component) == null) {
      throw storage.store(component).missing(id);
    }
    return location;
  }

  private Object[] fieldsAt(int location, ComponentInfo component) {
    Object[] arrays = Columns.allocate(component.type().columns(), 1);
    storage.readFields(location, component, arrays, 0);
    return arrays;
  }
}
