package dev.colonnade.internal.world;

import dev.colonnade.Entity;
import dev.colonnade.internal.entity.EntityList;
import dev.colonnade.internal.entity.EntityTable;
import dev.colonnade.internal.hierarchy.Hierarchy;
import dev.colonnade.internal.query.QueryContext;
import dev.colonnade.internal.storage.ChangeClock;
import dev.colonnade.internal.storage.Columns;
import dev.colonnade.internal.storage.Fields;
import dev.colonnade.internal.storage.Slot;
import dev.colonnade.internal.storage.Storage;
import dev.colonnade.spi.Column;
import java.util.List;
import java.util.StringJoiner;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Reads and writes entities by name, for people and scripts. */
public final class Inspector {
  private static final int CHILDREN_DESCRIBED = 20;

  private final EntityTable entities;
  private final Storage storage;
  private final Hierarchy hierarchy;
  private final ChangeClock clock;

  Inspector(QueryContext context) {
    entities = context.entities();
    storage = context.storage();
    hierarchy = context.hierarchy();
    clock = context.clock();
  }

  public Entity parent(long id) {
    int parent = entities.locate(id) < 0 ? Hierarchy.NONE : hierarchy.parentOf((int) id);
    return parent == Hierarchy.NONE ? Entity.NONE : entities.entityAt(parent);
  }

  public List<Entity> children(long id) {
    int first = entities.locate(id) < 0 ? Hierarchy.NONE : hierarchy.firstChildOf((int) id);
    return new EntityList(
        IntStream.iterate(first, child -> child != Hierarchy.NONE, hierarchy::nextSiblingOf)
            .mapToLong(entities::idAt)
            .toArray());
  }

  public @Nullable Object getField(long id, Slot slot, String field) {
    int column = Fields.indexOf(slot.type(), field);
    return Columns.get(
        slot.type().columns().get(column), fieldsAt(locate(id, slot), slot)[column], 0);
  }

  public void setField(long id, Slot slot, String field, @Nullable Object value) {
    int location = locate(id, slot);
    Object[] arrays = fieldsAt(location, slot);
    Fields.put(slot.type(), arrays, field, value);
    storage.writeFields(location, slot, arrays, 0);
    if (slot.isWatched()) {
      storage.setStamps(location, slot, clock.now(), storage.stampAt(location, slot, true));
    }
  }

  public String describe(long id) {
    int location = entities.locate(id);
    if (location < 0) {
      return new Entity(id) + " (dead)";
    }
    StringJoiner text = new StringJoiner("\n  ").add(new Entity(id).toString());
    for (Slot slot : storage.componentsAt(location)) {
      text.add(describe(location, slot));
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
  private String describe(int location, Slot slot) {
    if (slot.isByReference()) {
      return slot.name() + ": " + storage.find(location, slot);
    }
    Object[] arrays = fieldsAt(location, slot);
    StringJoiner fields = new StringJoiner(", ", slot.name() + "[", "]");
    for (int i = 0; i < arrays.length; i++) {
      Column column = slot.type().columns().get(i);
      fields.add(column.path() + "=" + Columns.get(column, arrays[i], 0));
    }
    return fields.toString();
  }

  private int locate(long id, Slot slot) {
    int location = entities.locate(id);
    if (location < 0 || storage.present(location, slot) == null) {
      throw slot.missing(id);
    }
    return location;
  }

  private Object[] fieldsAt(int location, Slot slot) {
    Object[] arrays = Columns.allocate(slot.type().columns(), 1);
    storage.readFields(location, slot, arrays, 0);
    return arrays;
  }
}
