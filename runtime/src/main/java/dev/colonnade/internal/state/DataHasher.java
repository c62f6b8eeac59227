package dev.colonnade.internal.state;

import static dev.colonnade.internal.state.Checksum.mix;

import dev.colonnade.Entity;
import dev.colonnade.internal.component.Columns;
import dev.colonnade.internal.data.ColumnSchema;
import dev.colonnade.internal.data.DataFault;
import dev.colonnade.internal.data.FieldSchema;
import dev.colonnade.internal.data.Trail;
import dev.colonnade.internal.data.TypeSchema;
import java.lang.reflect.Array;
import java.util.Collection;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.function.LongUnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * What data counts as in a {@link Checksum}. The order of a set or map does not matter, nor does
 * the class of any container.
 */
final class DataHasher {
  private final Trail trail = new Trail();
  private final LongUnaryOperator hashOfEntity;

  DataHasher(LongUnaryOperator hashOfEntity) {
    this.hashOfEntity = hashOfEntity;
  }

  /** What could not be saved counts as 0, since a game that never saves may hold a cycle. */
  long hash(ColumnSchema column, @Nullable Object value) {
    trail.start(column);
    try {
      return value == null ? 0 : hash(column.schema(), value);
    } catch (DataFault unsaveable) {
      return 0;
    }
  }

  private long hash(TypeSchema schema, @Nullable Object value) {
    if (value == null || schema.codec != null) {
      return ValueHashes.ofObject(String.class, value, schema.codec);
    }
    return switch (schema.kind) {
      case PRIMITIVE ->
          value instanceof Float || value instanceof Double
              ? Columns.orderedBits(((Number) value).doubleValue())
              : value instanceof Number number ? number.longValue() : value.hashCode();
      case STRING, UUID -> ValueHashes.ofText(value.toString());
      case ENUM -> ValueHashes.ofText(((Enum<?>) value).name());
      case ENTITY -> hashOfEntity.applyAsLong(((Entity) value).id());
      case OPTIONAL -> mix(1, hash(schema.element(), ((Optional<?>) value).orElse(null)));
      case SEALED -> {
        TypeSchema.Member member = schema.memberOf(value);
        if (member == null) {
          throw trail.unknownSubclass(schema, value);
        }
        yield mix(ValueHashes.ofText(member.name()), hash(member.schema(), value));
      }
      case RECORD, CLASS, ARRAY, COLLECTION, MAP -> {
        if (!schema.describes(value)) {
          throw trail.unknownSubclass(schema, value);
        }
        trail.enter(value, schema.sizeOf(value));
        long hash = hashContents(schema, value);
        trail.leave();
        yield hash;
      }
      case OPAQUE -> throw new AssertionError("A structured column holds only data.");
    };
  }

  private long hashContents(TypeSchema schema, Object value) {
    long hash = 0;
    switch (schema.kind) {
      case MAP -> {
        for (Map.Entry<?, ?> entry : ((Map<?, ?>) value).entrySet()) {
          hash += mix(hash(schema.key(), entry.getKey()), hash(schema.element(), entry.getValue()));
        }
      }
      case COLLECTION -> {
        boolean ordered = !(value instanceof Set);
        for (Object item : (Collection<?>) value) {
          hash =
              ordered
                  ? mix(hash, hash(schema.element(), item))
                  : hash + mix(0, hash(schema.element(), item));
        }
      }
      case ARRAY -> {
        for (int i = 0, length = Array.getLength(value); i < length; i++) {
          hash =
              mix(
                  hash,
                  value instanceof Object[] items
                      ? hash(schema.element(), items[i])
                      : Columns.orderedBits(value, i));
        }
      }
      default -> {
        for (FieldSchema field : schema.fields) {
          hash = mix(hash, hash(field.schema, field.get(value)));
        }
        return hash;
      }
    }
    // An empty container differs from none.
    return mix(hash, 1);
  }
}
