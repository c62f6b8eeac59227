package dev.colonnade.internal.state;

import dev.colonnade.internal.component.Columns;
import dev.colonnade.internal.component.ComponentInfo;
import dev.colonnade.internal.data.ColumnSchema;
import dev.colonnade.internal.data.DataTypes;
import dev.colonnade.internal.storage.FieldVisitor;
import dev.colonnade.spi.Column;
import dev.colonnade.spi.ColumnKind;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Adds components to a checksum. It goes a column at a time, so that the hashes of many entities
 * are worked on at once.
 */
final class ComponentHasher implements FieldVisitor {
  private final Checksum checksum;
  private final DataTypes types;
  private final DataHasher withoutEntities = new DataHasher(id -> 0);
  private final DataHasher withEntities;

  ComponentHasher(Checksum checksum, DataTypes types) {
    this.checksum = checksum;
    this.types = types;
    withEntities = new DataHasher(checksum::hashOfReference);
  }

  @Override
  public void visit(
      ComponentInfo component, Object[] arrays, int first, int[] indexes, int from, int to) {
    if (!component.type().saved()) {
      return;
    }
    long name = component.name().hashCode();
    for (int row = from; row < to; row++) {
      checksum.addValue(indexes[row], name);
    }
    List<Column> columns = component.type().columns();
    for (int i = 0; i < columns.size(); i++) {
      if (arrays[first + i] instanceof Object[] objects) {
        addObjects(types.of(component.type()).get(i), objects, indexes, from, to);
      } else {
        addNumbers(columns.get(i), arrays[first + i], indexes, from, to);
      }
    }
  }

  private void addNumbers(Column column, Object array, int[] indexes, int from, int to) {
    if (array instanceof float[] floats) {
      for (int row = from; row < to; row++) {
        checksum.addValue(indexes[row], Columns.orderedBits(floats[row]));
      }
    } else if (column.kind() == ColumnKind.ENTITY) {
      for (int row = from; row < to; row++) {
        checksum.addReference(indexes[row], ((long[]) array)[row]);
      }
    } else {
      for (int row = from; row < to; row++) {
        checksum.addValue(indexes[row], Columns.orderedBits(array, row));
      }
    }
  }

  private void addObjects(
      ColumnSchema column, @Nullable Object[] objects, int[] indexes, int from, int to) {
    boolean structured = checksum.coversData && column.isStructured();
    for (int row = from; row < to; row++) {
      Object value = objects[row];
      // A codec need not cope with what is never saved.
      if (checksum.isLeftOut(indexes[row])) {
        continue;
      }
      checksum.addValue(
          indexes[row],
          structured ? withoutEntities.hash(column, value) : ValueHashes.ofCell(column, value));
      if (structured && value != null && column.schema().holdsEntities()) {
        checksum.addLater(indexes[row], () -> withEntities.hash(column, value));
      }
    }
  }
}
