package dev.colonnade.internal.data;

import dev.colonnade.Entity;
import dev.colonnade.internal.data.TypeSchema.Kind;
import dev.colonnade.internal.util.TypedArrays;
import java.lang.reflect.Array;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.UUID;
import java.util.function.LongUnaryOperator;
import org.jspecify.annotations.Nullable;

/** Copies data, and shares whatever inside it cannot change. One thread uses a copier at a time. */
@SuppressWarnings("unchecked") // A schema says what each container holds.
public final class DataCopier {
  private static final @Nullable Object[] NO_VALUES = {};

  private enum Purpose {
    /** Everything is copied or refused, through codecs where there are any. */
    SNAPSHOT,
    /** What is not data, and what is marked as by reference, is shared. */
    ENTITY,
    /** The same, but whatever holds an entity is copied, since its ids would name strangers. */
    OTHER_WORLD,
    /** The objects are nobody else's, so only what holds an entity is made again. */
    REMAP,
    /** Nothing is copied: the contents of an object that is nobody else's move into another. */
    TRANSFER
  }

  private final Purpose purpose;
  private final @Nullable LongUnaryOperator newIds;
  private final Trail trail;

  private DataCopier(Purpose purpose, @Nullable LongUnaryOperator newIds, Trail trail) {
    this.purpose = purpose;
    this.newIds = newIds;
    this.trail = trail;
  }

  /** Makes exact copies, of columns that are saveable. */
  public static DataCopier forSnapshots() {
    return new DataCopier(Purpose.SNAPSHOT, null, new Trail());
  }

  /** Gives another entity its own mutable data. */
  public static DataCopier forEntities() {
    return new DataCopier(Purpose.ENTITY, null, new Trail());
  }

  /** As {@link #forEntities()}, and replaces the id of every {@code Entity}. */
  public static DataCopier forEntities(LongUnaryOperator newIds) {
    return new DataCopier(Purpose.ENTITY, newIds, new Trail());
  }

  /** As {@link #forEntities(LongUnaryOperator)}, and shares nothing that holds an entity. */
  public static DataCopier forAnotherWorld(LongUnaryOperator newIds) {
    return new DataCopier(Purpose.OTHER_WORLD, newIds, new Trail());
  }

  /** Replaces ids in what was just read from a file, except in what a codec read. */
  public static DataCopier forRemapping(LongUnaryOperator newIds) {
    return new DataCopier(Purpose.REMAP, newIds, new Trail());
  }

  /** Moves the fields of a new object of a plain class into an existing one. */
  public static void transfer(ColumnSchema column, Object from, Object to) {
    DataCopier copier = new DataCopier(Purpose.TRANSFER, null, new Trail());
    copier.trail.start(column);
    copier.fill(column.schema(), from, to);
  }

  /** Gives a field of a plain class a value that is nobody else's, at the end of a trail. */
  public static void put(Trail trail, FieldSchema field, Object owner, @Nullable Object value) {
    new DataCopier(Purpose.TRANSFER, null, trail).put(field, owner, value);
  }

  /**
   * A new value for a field of a record that a file or prefab leaves out, at the end of a trail.
   */
  public static @Nullable Object newDefault(Trail trail, TypeSchema record, FieldSchema field) {
    Object defaults = record.defaults();
    return new DataCopier(Purpose.ENTITY, null, trail)
        .copy(field, defaults != null ? field.get(defaults) : field.blank());
  }

  /** Another entity's own copy of a field's value, at the end of a trail. */
  public static @Nullable Object ownCopy(Trail trail, FieldSchema field, @Nullable Object value) {
    return new DataCopier(Purpose.ENTITY, null, trail).copy(field, value);
  }

  /** False if {@link #copy} returns every value of a column as it is. */
  public boolean copies(ColumnSchema column) {
    return column.isComposite()
        && !isShared(column.byReference(), column.schema())
        && (changes(column.schema()) || isWholeClass(column));
  }

  /**
   * Copies the object in a cell.
   *
   * @throws DataFault for a cycle or too much depth; in a snapshot also for an unknown subclass
   */
  public @Nullable Object copy(ColumnSchema column, @Nullable Object value) {
    if (value == null || !copies(column)) {
      return value;
    }
    trail.start(column);
    return rebuild(column.schema(), value);
  }

  /** Two entities must not share a component, even if some of its fields are not data. */
  private boolean isWholeClass(ColumnSchema column) {
    return (purpose == Purpose.ENTITY || purpose == Purpose.OTHER_WORLD)
        && column.schema().kind == Kind.CLASS
        && column.column().path().isEmpty();
  }

  private boolean isShared(boolean byReference, TypeSchema schema) {
    return byReference
        && schema.mutable
        && (purpose == Purpose.ENTITY || (purpose == Purpose.OTHER_WORLD && !schema.holdsEntities));
  }

  private boolean changes(TypeSchema schema) {
    return switch (purpose) {
      case SNAPSHOT -> schema.mutable;
      case ENTITY, OTHER_WORLD ->
          (schema.kind == Kind.OPAQUE || schema.kind == Kind.CLASS)
              ? schema.isData() || (purpose == Purpose.OTHER_WORLD && schema.holdsEntities)
              : schema.mutable || (newIds != null && schema.holdsEntities);
      case REMAP -> schema.holdsEntities && schema.codec == null;
      case TRANSFER -> false;
    };
  }

  private @Nullable Object copy(TypeSchema schema, @Nullable Object value) {
    return value == null || !changes(schema) ? value : rebuild(schema, value);
  }

  private @Nullable Object copy(FieldSchema field, @Nullable Object value) {
    return isShared(field.byReference, field.schema) ? value : copy(field.schema, value);
  }

  private Object rebuild(TypeSchema schema, Object value) {
    if (purpose == Purpose.SNAPSHOT && schema.codec != null) {
      return schema.codec.decode(schema.codec.encode(value));
    }
    return switch (schema.kind) {
      case ENTITY -> new Entity(Objects.requireNonNull(newIds).applyAsLong(((Entity) value).id()));
      case OPTIONAL -> ((Optional<Object>) value).map(present -> copy(schema.element(), present));
      case ARRAY -> fill(schema, value, TypedArrays.allocateLike(value, Array.getLength(value)));
      case COLLECTION, MAP -> copyContainer(schema, value);
      case RECORD -> copyRecord(schema, value);
      case CLASS ->
          schema.describes(value)
              ? fill(schema, value, schema.construct(NO_VALUES))
              : unknown(schema, value);
      case SEALED -> {
        TypeSchema.Member member = schema.memberOf(value);
        yield member == null
            ? unknown(schema, value)
            : Objects.requireNonNull(copy(member.schema(), value));
      }
      case PRIMITIVE, STRING, UUID, ENUM, OPAQUE -> value;
    };
  }

  private Object unknown(TypeSchema schema, Object value) {
    if (purpose == Purpose.SNAPSHOT) {
      throw trail.unknownSubclass(schema, value);
    }
    return value;
  }

  private Object copyContainer(TypeSchema schema, Object value) {
    int size = schema.sizeOf(value);
    // The commonest cases are one call, with no test of each item.
    if (value.getClass() == ArrayList.class && !changes(schema.element())) {
      trail.enter(value, size);
      trail.leave();
      return new ArrayList<>((List<Object>) value);
    }
    Container container = Container.of(schema, value);
    return fill(
        schema,
        value,
        container.create(
            schema, size, container.isSorted() ? Container.comparatorOf(value) : null));
  }

  private Object copyRecord(TypeSchema schema, Object value) {
    trail.enter(value, schema.fields.size());
    @Nullable Object[] values = new Object[schema.fields.size()];
    boolean same = true;
    for (int i = 0; i < values.length; i++) {
      FieldSchema field = schema.fields.get(i);
      trail.at(field);
      Object old = field.get(value);
      values[i] = copy(field, old);
      same &= values[i] == old;
    }
    trail.leave();
    return same ? value : schema.construct(values);
  }

  /**
   * Gives an object of a plain class, an array or an empty container copies of another's contents.
   */
  private Object fill(TypeSchema schema, Object from, Object to) {
    int size = schema.sizeOf(from);
    trail.enter(from, size);
    switch (schema.kind) {
      case CLASS -> {
        for (FieldSchema field : schema.fields) {
          trail.at(field);
          put(field, to, field.get(from));
        }
      }
      case ARRAY -> fillArray(schema.element(), from, to);
      case COLLECTION -> {
        int place = 0;
        for (Object item : (Collection<@Nullable Object>) from) {
          trail.at(place++);
          ((Collection<@Nullable Object>) to).add(copy(schema.element(), item));
        }
      }
      default ->
          fillMap(
              schema,
              (Map<@Nullable Object, @Nullable Object>) from,
              (Map<@Nullable Object, @Nullable Object>) to);
    }
    trail.leave();
    if (purpose == Purpose.SNAPSHOT && schema.sizeOf(to) != size) {
      throw trail.fault(
          "has equal items or keys, of which a copy would keep one. Do not change an object while it is in a set or is a key, and use no collection that goes by identity.");
    }
    return to;
  }

  private void fillArray(TypeSchema element, Object from, Object to) {
    if (!changes(element)) {
      TypedArrays.copy(from, 0, to, 0, Array.getLength(from));
      return;
    }
    @Nullable Object[] items = (@Nullable Object[]) from;
    for (int i = 0; i < items.length; i++) {
      trail.at(i);
      ((@Nullable Object[]) to)[i] = copy(element, items[i]);
    }
  }

  private void fillMap(
      TypeSchema schema,
      Map<@Nullable Object, @Nullable Object> from,
      Map<@Nullable Object, @Nullable Object> to) {
    if (!changes(schema.key()) && !changes(schema.element())) {
      to.putAll(from);
      return;
    }
    int place = 0;
    for (Map.Entry<@Nullable Object, @Nullable Object> entry : from.entrySet()) {
      trail.at(place++);
      to.put(copy(schema.key(), entry.getKey()), copy(schema.element(), entry.getValue()));
    }
  }

  private void put(FieldSchema field, Object owner, @Nullable Object value) {
    if (field.isSettable()) {
      field.set(owner, copy(field, value));
      return;
    }
    if (!FinalFields.needsFilling(trail, field, owner, value)) {
      return;
    }
    TypeSchema schema = field.schema;
    Object from = Objects.requireNonNull(value);
    Object target = Objects.requireNonNull(field.get(owner));
    if (schema.kind == Kind.COLLECTION || schema.kind == Kind.MAP) {
      Container.clear(target);
    }
    if (purpose == Purpose.SNAPSHOT && schema.codec != null) {
      new DataCopier(Purpose.TRANSFER, null, trail).fill(schema, rebuild(schema, from), target);
    } else if (purpose == Purpose.SNAPSHOT && !schema.describes(from)) {
      throw trail.unknownSubclass(schema, from);
    } else {
      fill(schema, from, target);
    }
  }
}
