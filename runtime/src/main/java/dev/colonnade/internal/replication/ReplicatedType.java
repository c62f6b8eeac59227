package dev.colonnade.internal.replication;

import dev.colonnade.ComponentKey;
import dev.colonnade.internal.component.Columns;
import dev.colonnade.internal.component.ComponentInfo;
import dev.colonnade.internal.data.ColumnSchema;
import dev.colonnade.internal.data.DataTypes;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A compiled component as replication sees it, which also describes its variants. */
public final class ReplicatedType {
  private final ComponentInfo component;
  private final List<ReplicatedField> fields = new ArrayList<>();

  ReplicatedType(ComponentInfo component, DataTypes types) {
    this.component = component;
    List<ColumnSchema> columns = types.of(component.type());
    for (int i = 0; i < columns.size(); i++) {
      // An entity among a codec's bytes could be neither hidden nor remapped.
      Set<Class<?>> bypassed = ReplicatedField.codecsOverEntities(columns.get(i));
      ColumnSchema column =
          bypassed.isEmpty()
              ? columns.get(i)
              : new DataTypes(types.codecs.without(bypassed)).of(component.type()).get(i);
      if (!column.schema().isSaveable()) {
        throw new IllegalArgumentException(
            String.format(
                "Cannot replicate %s: %s%s",
                component,
                column.obstacles().get(0),
                bypassed.isEmpty()
                    ? ""
                    : " Replication does not use the codec of a type that holds an Entity."));
      }
      fields.add(new ReplicatedField(column));
    }
  }

  /** The key of the component itself. */
  public ComponentKey<?> key() {
    return component.key();
  }

  public @Nullable Class<?> family() {
    return component.type().family();
  }

  /** One for each column. */
  public List<ReplicatedField> fields() {
    return fields;
  }

  /** An array of one row for each column. */
  public Object[] newColumns() {
    return Columns.allocate(component.type().columns(), 1);
  }

  /** Makes a value of such arrays, by its constructor. */
  public Object construct(Object[] columns) {
    return component.type().read(columns, 0, 0);
  }

  /** Takes a value apart into such arrays. */
  public Object[] columnsOf(Object value) {
    return Columns.rowOf(component.type(), value);
  }
}
