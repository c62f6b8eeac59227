package dev.colonnade.internal.difference;

import dev.colonnade.internal.component.Columns;
import dev.colonnade.internal.data.ColumnSchema;
import dev.colonnade.internal.data.DataFault;
import dev.colonnade.internal.data.DataTypes;
import dev.colonnade.internal.data.FieldSchema;
import dev.colonnade.internal.data.Trail;
import dev.colonnade.internal.data.TypeSchema;
import dev.colonnade.internal.resource.Codecs;
import dev.colonnade.internal.util.Names;
import dev.colonnade.spi.ColumnKind;
import dev.colonnade.spi.DataType;
import java.lang.reflect.Array;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Makes {@link Frozen} values of data, which differ wherever {@code DataHasher}'s hashes do. */
final class DataFreezer {
  // Data that has a codec may be a graph, whose paths are far too many to walk. So the structure
  // behind a codec is followed only for a number of values that is in proportion to its bytes.
  private static final int VALUES_PER_BYTE = 8;

  private final ColumnSchema column;
  private final Trail trail = new Trail();
  private final boolean usesCodecs;
  private long valuesLeft;

  DataFreezer(ColumnSchema column) {
    this(column, true, Long.MAX_VALUE);
  }

  private DataFreezer(ColumnSchema column, boolean usesCodecs, long valuesLeft) {
    this.column = column;
    this.usesCodecs = usesCodecs;
    this.valuesLeft = valuesLeft;
  }

  /** A whole resource or event. */
  static Object freezeValue(DataTypes types, DataType<?> type, Object value) {
    return freezeColumns(types, type, value, DataFreezer::new);
  }

  /** A whole resource that has a codec, and a type if it is annotated. */
  static Object freezeEncoded(
      DataTypes types, @Nullable DataType<?> type, Object value, byte[] bytes) {
    return new Frozen.Encoded(
        new Frozen.Primitives(bytes),
        type == null
            ? Frozen.UNREADABLE
            : freezeColumns(types, type, value, column -> behindCodec(column, bytes)));
  }

  private static DataFreezer behindCodec(ColumnSchema column, byte[] bytes) {
    return new DataFreezer(column, false, VALUES_PER_BYTE * (bytes.length + 1L));
  }

  private static Object freezeColumns(
      DataTypes types,
      DataType<?> type,
      Object value,
      Function<ColumnSchema, DataFreezer> freezers) {
    try {
      type.check(value);
    } catch (NullPointerException nullInFlattenedField) {
      return Frozen.UNREADABLE;
    }
    Object[] arrays = Columns.rowOf(type, value);
    List<String> paths = new ArrayList<>();
    List<Object> values = new ArrayList<>();
    for (ColumnSchema column : types.of(type)) {
      Object cell = Columns.get(column.column(), arrays[values.size()], 0);
      paths.add(column.column().path());
      values.add(
          column.column().kind() == ColumnKind.REFERENCE
              ? freezers.apply(column).freeze(cell)
              : Objects.requireNonNull(cell));
    }
    return ofColumns(type.name(), paths, values);
  }

  /** The value that some columns make up. One that is stored whole is its only cell. */
  static Object ofColumns(String type, List<String> paths, List<Object> cells) {
    return paths.equals(List.of("")) ? cells.get(0) : new Frozen.Fields(type, paths, cells);
  }

  /** The object in a cell. */
  Object freeze(@Nullable Object value) {
    return freezeRoot(column.schema(), value);
  }

  private Object freezeRoot(TypeSchema schema, @Nullable Object value) {
    trail.start(column);
    try {
      return freeze(schema, value);
    } catch (DataFault unsaveable) {
      return Frozen.UNREADABLE;
    }
  }

  private Object freeze(TypeSchema schema, @Nullable Object value) {
    if (valuesLeft-- == 0) {
      throw trail.fault("holds more than its codec writes.");
    } else if (value == null) {
      return Frozen.NULL;
    } else if (usesCodecs && schema.codec != null) {
      byte[] bytes = schema.codec.encode(value);
      return new Frozen.Encoded(
          new Frozen.Primitives(bytes), behindCodec(column, bytes).freezeRoot(schema, value));
    }
    return switch (schema.kind) {
      case PRIMITIVE, STRING, UUID, ENTITY -> value;
      case ENUM, OPAQUE ->
          value instanceof Enum<?> constant
              ? new Frozen.Word(constant.name())
              : Codecs.isPlain(value.getClass()) ? value : Frozen.UNREADABLE;
      case OPTIONAL ->
          ((Optional<?>) value)
              .<Object>map(held -> Frozen.Fields.around("Optional", freeze(schema.element(), held)))
              .orElse(new Frozen.Word("Optional.empty"));
      case SEALED -> freezeMember(schema, value);
      case RECORD, CLASS, ARRAY, COLLECTION, MAP -> {
        if (!schema.describes(value)) {
          throw trail.unknownSubclass(schema, value);
        }
        trail.enter(value, schema.sizeOf(value));
        Object frozen =
            schema.hasFields() ? freezeFields(schema, value) : freezeContainer(schema, value);
        trail.leave();
        yield frozen;
      }
    };
  }

  private Object freezeMember(TypeSchema schema, Object value) {
    TypeSchema.Member member = schema.memberOf(value);
    if (member == null) {
      throw trail.unknownSubclass(schema, value);
    }
    Object frozen = freeze(member.schema(), value);
    return frozen instanceof Frozen.Fields fields
        ? new Frozen.Fields(member.name(), fields.names(), fields.values())
        : Frozen.Fields.around(member.name(), frozen);
  }

  private Object freezeFields(TypeSchema schema, Object value) {
    List<Object> values = new ArrayList<>(schema.fields.size());
    for (FieldSchema field : schema.fields) {
      values.add(freeze(field.schema, field.get(value)));
    }
    return new Frozen.Fields(Names.of(schema.type), schema.fieldNames, values);
  }

  private Object freezeContainer(TypeSchema schema, Object value) {
    if (value instanceof Map<?, ?> map) {
      List<Frozen.Entry> entries = new ArrayList<>(map.size());
      for (Map.Entry<?, ?> each : map.entrySet()) {
        entries.add(entry(schema.key(), each.getKey(), freeze(schema.element(), each.getValue())));
      }
      return sorted(entries);
    } else if (value instanceof Set<?> set) {
      List<Frozen.Entry> entries = new ArrayList<>(set.size());
      for (Object member : set) {
        entries.add(entry(schema.element(), member, Frozen.PRESENT));
      }
      return sorted(entries);
    } else if (value instanceof Collection<?> collection) {
      return freezeItems(schema.element(), collection);
    } else if (value instanceof Object[] array) {
      return freezeItems(schema.element(), Arrays.asList(array));
    }
    int length = Array.getLength(value);
    return new Frozen.Primitives(FrozenTable.resized(value, length, length));
  }

  private Object freezeItems(TypeSchema element, Collection<?> items) {
    List<Object> frozen = new ArrayList<>(items.size());
    for (Object item : items) {
      frozen.add(freeze(element, item));
    }
    return new Frozen.Items(frozen);
  }

  private Frozen.Entry entry(TypeSchema keySchema, @Nullable Object key, Object value) {
    return new Frozen.Entry(Frozen.text(freeze(keySchema, key)), value);
  }

  private static Object sorted(List<Frozen.Entry> entries) {
    entries.sort(Frozen.Entry.ORDER);
    return new Frozen.Entries(entries);
  }
}
