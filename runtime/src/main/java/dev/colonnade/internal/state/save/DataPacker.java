package dev.colonnade.internal.state.save;

import dev.colonnade.internal.data.ColumnSchema;
import dev.colonnade.internal.data.Container;
import dev.colonnade.internal.data.FieldSchema;
import dev.colonnade.internal.data.FinalFields;
import dev.colonnade.internal.data.Trail;
import dev.colonnade.internal.data.TypeSchema;
import dev.colonnade.internal.state.save.model.Encoded;
import dev.colonnade.internal.state.save.model.SavedColumn;
import dev.colonnade.internal.state.save.model.SavedData;
import dev.colonnade.internal.state.save.model.SavedData.Entries;
import dev.colonnade.internal.state.save.model.SavedData.Fields;
import dev.colonnade.internal.state.save.model.SavedData.Items;
import dev.colonnade.internal.util.Names;
import java.lang.reflect.Array;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * Turns the objects of a structured column into {@link SavedData}, which shares nothing mutable
 * with them.
 */
final class DataPacker {
  private final Trail trail = new Trail();

  // A new object of each class with final fields, which shows what loading will have to fill.
  private final Map<TypeSchema, Object> blanks = new HashMap<>();

  @Nullable Object pack(ColumnSchema column, @Nullable Object value) {
    trail.start(column);
    return pack(column.schema(), value, null);
  }

  /**
   * For a final field, {@code target} is like the object that loading will fill. The class of the
   * value's container then does not matter.
   */
  private @Nullable Object pack(
      TypeSchema schema, @Nullable Object value, @Nullable Object target) {
    boolean inPlace = target != null;
    if (value == null) {
      return null;
    } else if (schema.codec != null) {
      return new Encoded(schema.codec.encode(value));
    }
    return switch (schema.kind) {
      case PRIMITIVE, STRING, ENTITY -> value;
      case UUID -> value.toString();
      case ENUM -> ((Enum<?>) value).name();
      case OPTIONAL ->
          items("", schema, value, ((Optional<?>) value).map(List::of).orElse(List.of()));
      case ARRAY ->
          value instanceof Object[] items
              ? items("", schema, value, Arrays.asList(items))
              : primitives(schema, value);
      case COLLECTION ->
          items(inPlace ? "" : containerOf(schema, value), schema, value, (Collection<?>) value);
      case MAP -> entries(inPlace ? "" : containerOf(schema, value), schema, (Map<?, ?>) value);
      case RECORD, CLASS -> fields(schema, value, target);
      case SEALED -> member(schema, value);
      case OPAQUE -> throw new AssertionError("A structured column holds only data.");
    };
  }

  private SavedColumn primitives(TypeSchema schema, Object array) {
    trail.enter(array, Array.getLength(array));
    trail.leave();
    SavedColumn copy =
        SavedColumn.allocate("", schema.element().primitive(), Array.getLength(array));
    System.arraycopy(array, 0, copy.cells(), 0, copy.rows());
    return copy;
  }

  private Items items(String container, TypeSchema schema, Object holder, Collection<?> items) {
    trail.enter(holder, items.size());
    List<@Nullable Object> packed = new ArrayList<>(items.size());
    for (Object item : items) {
      trail.at(packed.size());
      packed.add(pack(schema.element(), item, null));
    }
    trail.leave();
    return new Items(container, packed);
  }

  private Entries entries(String container, TypeSchema schema, Map<?, ?> map) {
    trail.enter(map, map.size());
    Entries packed =
        new Entries(container, new ArrayList<>(map.size()), new ArrayList<>(map.size()));
    for (Map.Entry<?, ?> entry : map.entrySet()) {
      trail.at(packed.keys().size());
      packed.keys().add(pack(schema.key(), entry.getKey(), null));
      packed.values().add(pack(schema.element(), entry.getValue(), null));
    }
    trail.leave();
    return packed;
  }

  private Fields fields(TypeSchema schema, Object value, @Nullable Object target) {
    if (!schema.describes(value)) {
      throw trail.unknownSubclass(schema, value);
    }
    trail.enter(value, schema.fields.size());
    List<@Nullable Object> packed = new ArrayList<>(schema.fields.size());
    for (FieldSchema field : schema.fields) {
      trail.at(field);
      Object part = field.get(value);
      Object partTarget = null;
      if (schema.isFilledInPlace(field)) {
        Object blank =
            target != null
                ? target
                : blanks.computeIfAbsent(schema, unused -> schema.construct(new Object[0]));
        partTarget = FinalFields.needsFilling(trail, field, blank, part) ? field.get(blank) : part;
      }
      packed.add(pack(field.schema, part, partTarget));
    }
    trail.leave();
    return new Fields("", schema.fieldNames, packed);
  }

  private Fields member(TypeSchema schema, Object value) {
    TypeSchema.Member member = schema.memberOf(value);
    if (member == null) {
      throw trail.unknownSubclass(schema, value);
    }
    Object packed = pack(member.schema(), value, null);
    return packed instanceof Fields fields
        ? new Fields(member.name(), fields.names(), fields.values())
        : new Fields(member.name(), List.of(Fields.WHOLE), Collections.singletonList(packed));
  }

  private String containerOf(TypeSchema schema, Object value) {
    Container container = Container.of(schema, value);
    if (container.isSorted() && Container.comparatorOf(value) != null) {
      container = value instanceof Map ? Container.LINKED_HASH_MAP : Container.LINKED_HASH_SET;
      if (!(value instanceof Set || value instanceof Map) || !container.suits(schema)) {
        throw trail.fault(
            String.format(
                "is sorted by a comparator, which a file cannot hold. Make its items Comparable, make it a final field of a plain class, or register builder.codec(%s.class, ...).",
                Names.of(schema.type)));
      }
    }
    return container == Container.defaultFor(schema) ? "" : container.label;
  }
}
