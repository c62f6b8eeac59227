package dev.colonnade.internal.data;

import dev.colonnade.Entity;
import dev.colonnade.internal.resource.FieldCodec;
import dev.colonnade.internal.util.TypedArrays;
import dev.colonnade.spi.ColumnKind;
import dev.colonnade.spi.Schema;
import java.lang.reflect.Array;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * One type inside a field, in one world. Types may hold each other, so schemas form a graph, which
 * nothing changes once {@link SchemaBuilder} has finished it.
 */
public final class TypeSchema implements Schema {
  /** What a walk does with a value depends on this alone. */
  public enum Kind {
    /** A primitive or a box. */
    PRIMITIVE,
    STRING,
    UUID,
    ENTITY,
    ENUM,
    ARRAY,
    OPTIONAL,
    COLLECTION,
    MAP,
    RECORD,
    CLASS,
    SEALED,
    /** Not data. */
    OPAQUE
  }

  /** One type that a sealed type permits. */
  public record Member(String name, TypeSchema schema, List<String> formerNames) {}

  public final Kind kind;

  /** The declared type, erased. */
  public final Class<?> type;

  /** The codec for the declared type, which wins over the structure in snapshots and files. */
  public final @Nullable FieldCodec codec;

  /** Of a record or class. */
  public final List<FieldSchema> fields = new ArrayList<>();

  /** The names of those fields. */
  public final List<String> fieldNames = new ArrayList<>();

  /** Of a sealed type. */
  public final List<Member> members = new ArrayList<>();

  /** Of an enum, by name. */
  public final Map<String, Object> constants = new LinkedHashMap<>();

  /** Of an enum, by former name. */
  public final Map<String, Object> renamedConstants = new HashMap<>();

  @Nullable TypeSchema key;
  @Nullable TypeSchema element;
  @Nullable Function<@Nullable Object[], Object> constructor;
  Supplier<@Nullable Object> defaults = () -> null;
  String whyOpaque = "";

  // Each holds if it does for the type or for anything inside it.
  boolean mutable;
  boolean holdsEntities;
  boolean holdsOpaque;
  boolean lacksCodec;

  TypeSchema(Kind kind, Class<?> type, @Nullable FieldCodec codec) {
    this.kind = kind;
    this.type = type;
    this.codec = codec;
  }

  /** The type of a map's keys. */
  public TypeSchema key() {
    return Objects.requireNonNull(key);
  }

  /** The type of a map's values, or of what an array, optional or collection holds. */
  public TypeSchema element() {
    return Objects.requireNonNull(element);
  }

  /** Whether two holders of one value could affect each other. */
  public boolean isMutable() {
    return mutable;
  }

  public boolean holdsEntities() {
    return holdsEntities;
  }

  /** Whether it and all inside it are data, with no help from codecs. */
  public boolean isData() {
    return !holdsOpaque;
  }

  /** Whether it and all inside it are data or have a codec. */
  public boolean isSaveable() {
    return !lacksCodec;
  }

  /** What makes an opaque type so, as words that follow "it". */
  public String whyOpaque() {
    return whyOpaque;
  }

  /** The kind of a primitive or box. */
  public ColumnKind primitive() {
    return Boxes.kindOf(type);
  }

  /** Makes a record of its fields, or a class as its initialisers leave it. */
  public Object construct(@Nullable Object[] values) {
    return Objects.requireNonNull(constructor).apply(values);
  }

  /** A record's {@code @Default}, or null. It is the user's own object, so copy what is mutable. */
  public @Nullable Object defaults() {
    return defaults.get();
  }

  /** What a field of this type holds if nothing gives it a value. */
  public @Nullable Object blank() {
    return type.isPrimitive()
        ? Array.get(TypedArrays.allocate(type, 1), 0)
        : kind == Kind.ENTITY ? Entity.NONE : defaults();
  }

  /** Whether it is a record or a plain class. */
  public boolean hasFields() {
    return kind == Kind.RECORD || kind == Kind.CLASS;
  }

  /** How many fields, items or entries lie directly in a record, class, array or container. */
  public int sizeOf(Object value) {
    return switch (kind) {
      case ARRAY -> Array.getLength(value);
      case COLLECTION -> ((Collection<?>) value).size();
      case MAP -> ((Map<?, ?>) value).size();
      default -> fields.size();
    };
  }

  /** Whether one of its fields is a final one of a plain class. */
  public boolean isFilledInPlace(FieldSchema field) {
    return kind == Kind.CLASS && !field.isSettable();
  }

  /** The place of the field that has or had a name, or -1. A current name wins. */
  public int fieldNamed(String name) {
    int former = -1;
    for (int i = 0; i < fields.size(); i++) {
      if (fields.get(i).name.equals(name)) {
        return i;
      }
      former = fields.get(i).formerNames.contains(name) ? i : former;
    }
    return former;
  }

  /** The member that has or had a name, or null. A current name wins. */
  public @Nullable Member memberNamed(String name) {
    Member former = null;
    for (Member member : members) {
      if (member.name.equals(name)) {
        return member;
      }
      former = member.formerNames.contains(name) ? member : former;
    }
    return former;
  }

  /** The member that a value belongs to, or null if it is of a subclass that is not known. */
  public @Nullable Member memberOf(Object value) {
    for (Member member : members) {
      if (member.schema.describes(value)) {
        return member;
      }
    }
    return null;
  }

  /** False for a subclass of a plain class, which may have fields of its own. */
  public boolean describes(Object value) {
    // The array in a field of type T[] may well be an Object[].
    return kind == Kind.CLASS
        ? value.getClass() == type
        : kind == Kind.ARRAY || type.isInstance(value);
  }

  /** The types directly inside it. */
  public List<TypeSchema> parts() {
    List<TypeSchema> parts = new ArrayList<>();
    fields.forEach(field -> parts.add(field.schema));
    members.forEach(member -> parts.add(member.schema));
    if (key != null) {
      parts.add(key);
    }
    if (element != null) {
      parts.add(element);
    }
    return parts;
  }
}
