package dev.colonnade.internal.inspect;

import static dev.colonnade.internal.util.Backports.toReadOnlyList;

import dev.colonnade.Entity;
import dev.colonnade.internal.component.Columns;
import dev.colonnade.internal.component.ComponentInfo;
import dev.colonnade.internal.component.ComponentRegistry;
import dev.colonnade.internal.component.Filter;
import dev.colonnade.internal.data.ColumnSchema;
import dev.colonnade.internal.data.DataTypes;
import dev.colonnade.internal.data.TypeSchema;
import dev.colonnade.internal.entity.EntityTable;
import dev.colonnade.internal.query.EntityReader;
import dev.colonnade.internal.resource.Codecs;
import dev.colonnade.internal.state.save.model.Refusal;
import dev.colonnade.internal.state.save.model.ScalarText;
import dev.colonnade.internal.storage.Storage;
import dev.colonnade.internal.util.IntList;
import java.util.ArrayList;
import java.util.List;

/** Shows one entity: its values, its relatives, and what refers to it. */
public final class EntityViewer {
  private static final int CAPTION_LENGTH = 60;

  private final EntityTable entities;
  private final Storage storage;
  private final ComponentRegistry registry;
  private final DataTypes types;
  private final EntityReader reader;

  /** An entity in full. Of its children and referrers, only the first are listed. */
  public record View(
      String id,
      String caption,
      String parent,
      int childCount,
      List<String> children,
      List<ComponentView> components,
      int referrerCount,
      List<Referrer> referrers) {}

  /** A component with a node for each column. */
  public record ComponentView(String name, boolean sparse, List<ValueNode> fields) {}

  /** A field, like {@code "Target.entity"}, in which another entity refers to this one. */
  public record Referrer(String entity, String field) {}

  public EntityViewer(
      EntityTable entities,
      Storage storage,
      ComponentRegistry registry,
      DataTypes types,
      EntityReader reader) {
    this.entities = entities;
    this.storage = storage;
    this.registry = registry;
    this.types = types;
    this.reader = reader;
  }

  /** The text of an id, like {@code "12v1"}. */
  public static String idOf(Entity entity) {
    return ScalarText.of(entity);
  }

  /** The living entity of an id. */
  public Entity living(String id) {
    Entity entity = parse(id);
    locate(entity);
    return entity;
  }

  /** Shows up to {@code items} of each list. */
  public View view(Entity entity, int items) {
    int location = locate(entity);
    List<ComponentView> components = new ArrayList<>();
    for (ComponentInfo component : storage.componentsAt(location)) {
      components.add(
          new ComponentView(
              component.name(),
              component.isSparse(),
              new ValueViewer(items).view(types.of(component.type()), rowAt(location, component))));
    }
    List<Entity> children = reader.children(entity);
    List<Referrer> referrers = new ArrayList<>();
    int referrerCount = findReferrers(entity, items, referrers);
    return new View(
        idOf(entity),
        captionAt(location),
        idOf(reader.parent(entity)),
        children.size(),
        children.stream().limit(items).map(EntityViewer::idOf).collect(toReadOnlyList()),
        components,
        referrerCount,
        referrers);
  }

  /** Reads {@code 12v1}, {@code @12v1}, {@code Entity 12v1}, {@code none}, or an index alone. */
  Entity parse(String typed) {
    String id = typed.trim().replaceFirst("^(@|Entity )", "");
    try {
      if (id.matches("\\d+")) {
        int index = Integer.parseInt(id);
        return isInUse(index) ? entities.entityAt(index) : new Entity(-1L << Integer.SIZE | index);
      }
      return ScalarText.parseEntity(id);
    } catch (NumberFormatException e) {
      throw new IllegalArgumentException(
          Refusal.quote(typed) + " is not an entity id. Write one like 12v1, or its index alone.",
          e);
    }
  }

  Entity livingOrNone(String id) {
    return parse(id).isNone() ? Entity.NONE : living(id);
  }

  int locate(Entity entity) {
    int location = entities.locate(entity.id());
    if (location < 0) {
      throw new IllegalArgumentException(
          (entity.generation() == -1 ? "Entity " + entity.index() : entity) + " is not alive.");
    }
    return location;
  }

  Object[] rowAt(int location, ComponentInfo component) {
    Object[] row = Columns.allocate(component.type().columns(), 1);
    storage.readFields(location, component, row, 0);
    return row;
  }

  /** The entity's first string, which is most often its name. */
  String captionAt(int location) {
    for (ComponentInfo component : storage.componentsAt(location)) {
      for (Object cells : rowAt(location, component)) {
        if (cells instanceof String[] texts && texts[0] != null) {
          return ValueNode.shorten(texts[0], CAPTION_LENGTH);
        }
      }
    }
    return "";
  }

  private boolean isInUse(int index) {
    return index < entities.slotCount() && entities.locate(entities.idAt(index)) >= 0;
  }

  /**
   * Lists the first referrers, and counts all. Only {@code @Link} fields have an index, so it
   * scans.
   */
  private int findReferrers(Entity target, int most, List<Referrer> found) {
    int count = 0;
    for (ComponentInfo component : registry.all()) {
      List<ColumnSchema> columns = types.of(component.type());
      for (int i = 0; i < columns.size(); i++) {
        ColumnSchema column = columns.get(i);
        if (!column.schema().holdsEntities()) {
          continue;
        }
        IntList holders = new IntList();
        storage.matcher(Filter.EVERYTHING.with(List.of(component))).collect(holders);
        Object cells = Columns.allocate(column.column(), holders.size());
        storage.readColumn(holders, component, i, cells);
        for (int row = 0; row < holders.size(); row++) {
          boolean refers =
              cells instanceof long[] ids
                  ? ids[row] == target.id()
                  : DataPart.ofCell(column, cells, row)
                          .firstLeaf(TypeSchema::holdsEntities, leaf -> target.equals(leaf.value()))
                      != null;
          if (refers && count++ < most) {
            found.add(
                new Referrer(
                    idOf(entities.entityAt(storage.indexAt(holders.get(row)))),
                    Codecs.subject(component.name(), column.column().path())));
          }
        }
      }
    }
    return count;
  }
}
