package dev.colonnade.internal.mutation;

import dev.colonnade.internal.component.Columns;
import dev.colonnade.internal.component.ComponentInfo;
import dev.colonnade.internal.component.Counterpart;
import dev.colonnade.internal.data.ColumnSchema;
import dev.colonnade.internal.data.DataCopier;
import dev.colonnade.internal.data.DataFault;
import dev.colonnade.internal.data.DataTypes;
import dev.colonnade.internal.data.TypeSchema;
import dev.colonnade.internal.entity.EntityTable;
import dev.colonnade.internal.resource.FieldCodec;
import dev.colonnade.internal.storage.Storage;
import dev.colonnade.internal.util.IntList;
import dev.colonnade.spi.ColumnKind;
import java.util.Arrays;
import java.util.List;
import java.util.function.LongUnaryOperator;
import org.jspecify.annotations.Nullable;

/** The fields of one component on their way to the copies, with a row for each that has it. */
final class CopiedComponent {
  final Counterpart counterpart;

  private final ComponentInfo component;
  private final IntList owners = new IntList();
  private Object[] arrays = {};

  CopiedComponent(ComponentInfo component, Counterpart counterpart) {
    this.component = component;
    this.counterpart = counterpart;
  }

  /** Notes that the original at a position has the component. */
  void addOwner(int position) {
    owners.add(position);
  }

  /** Reads the fields, which still share their objects with the originals. */
  void read(Storage source, Originals originals) {
    arrays = Columns.allocate(component.type().columns(), owners.size());
    for (int row = 0; row < owners.size(); row++) {
      source.readFields(originals.locationAt(owners.get(row)), component, arrays, row);
    }
  }

  /** Gives each row its own mutable data, and replaces the ids in it. */
  void separate(DataTypes source, DataTypes target, DataCopier copier, LongUnaryOperator newIds) {
    List<ColumnSchema> columns = source.of(component.type());
    for (int i = 0; i < arrays.length; i++) {
      ColumnSchema column = columns.get(i);
      if (column.column().kind() == ColumnKind.ENTITY) {
        long[] ids = (long[]) arrays[i];
        Arrays.setAll(ids, row -> newIds.applyAsLong(ids[row]));
      } else if (column.isComposite()) {
        FieldCodec codec = component.isByReference() ? codecOf(column, target) : null;
        @Nullable Object[] objects = (@Nullable Object[]) arrays[i];
        Arrays.setAll(objects, row -> copy(column, objects[row], copier, codec));
      }
    }
  }

  /** Fills the component of copies that were spawned blank. Their ids are by position. */
  void write(Mutations mutations, EntityTable entities, long[] ids) {
    Object[] ordered = counterpart.inOwnOrder(arrays);
    for (int row = 0; row < owners.size(); row++) {
      mutations.putFields(entities.locate(ids[owners.get(row)]), counterpart.get(), ordered, row);
    }
  }

  private static @Nullable FieldCodec codecOf(ColumnSchema whole, DataTypes target) {
    FieldCodec own = whole.schema().codec;
    return own != null ? own : target.codecs.find(whole.schema().type, whole.owner(), "");
  }

  /** The codec is that of a whole component, and serves if the object is not plain data. */
  private static @Nullable Object copy(
      ColumnSchema column, @Nullable Object value, DataCopier copier, @Nullable FieldCodec codec) {
    TypeSchema schema = column.schema();
    if (value == null || codec == null || (schema.isData() && schema.describes(value))) {
      return copyData(column, value, copier);
    }
    Object decoded = codec.decode(codec.encode(value));
    return schema.holdsEntities() ? copyData(column, decoded, copier) : decoded;
  }

  private static @Nullable Object copyData(
      ColumnSchema column, @Nullable Object value, DataCopier copier) {
    try {
      return copier.copy(column, value);
    } catch (DataFault fault) {
      // Its way round, saved = false, would not help a copy.
      throw new IllegalStateException(fault.problem, fault);
    } catch (RuntimeException refusal) {
      throw new IllegalStateException(
          String.format(
              "Cannot copy %s, because a constructor or accessor in it threw %s. It must accept the copy's values, among which an entity that stays in another world is Entity.NONE.",
              column.subject(), refusal),
          refusal);
    }
  }
}
