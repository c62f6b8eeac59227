package dev.colonnade.internal.data;

import dev.colonnade.Entity;
import dev.colonnade.internal.component.Fields;
import dev.colonnade.internal.data.TypeSchema.Kind;
import dev.colonnade.internal.resource.Codecs;
import dev.colonnade.spi.Column;
import dev.colonnade.spi.ColumnKind;
import dev.colonnade.spi.DataType;
import dev.colonnade.spi.Schema;
import dev.colonnade.spi.Schemas;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Turns the generated description of one column into schemas, with one world's codecs. */
final class SchemaBuilder implements Schemas {
  private static final Map<Class<?>, Kind> SCALARS =
      Map.of(String.class, Kind.STRING, UUID.class, Kind.UUID, Entity.class, Kind.ENTITY);

  private final DataType<?> owner;
  private final Column column;
  private final Codecs codecs;
  private final Map<String, TypeSchema> byKey = new HashMap<>();
  private final List<TypeSchema> all = new ArrayList<>();

  private SchemaBuilder(DataType<?> owner, Column column, Codecs codecs) {
    this.owner = owner;
    this.column = column;
    this.codecs = codecs;
  }

  static TypeSchema build(DataType<?> owner, Column column, Codecs codecs) {
    SchemaBuilder builder = new SchemaBuilder(owner, column, codecs);
    Function<Schemas, Schema> description = owner.schemaOf(column);
    Schema root = description != null ? description.apply(builder) : builder.scalar(column.type());
    builder.spreadProperties();
    return (TypeSchema) root;
  }

  @Override
  public Schema scalar(Class<?> type) {
    if (type.isEnum()) {
      return enumeration(type);
    } else if (Boxes.kindOf(type) != ColumnKind.REFERENCE) {
      return add(Kind.PRIMITIVE, type);
    }
    Kind kind = SCALARS.get(type);
    return kind != null ? add(kind, type) : opaque(type, "has no generated description");
  }

  @Override
  public Schema opaque(Class<?> type, String reason) {
    TypeSchema schema = add(Kind.OPAQUE, type);
    schema.whyOpaque = reason;
    return schema;
  }

  @Override
  public Schema array(Class<?> type, Schema element) {
    return holding(Kind.ARRAY, type, element);
  }

  @Override
  public Schema optional(Schema element) {
    return holding(Kind.OPTIONAL, Optional.class, element);
  }

  @Override
  public Schema collection(Class<?> type, Schema element) {
    return holding(Kind.COLLECTION, type, element);
  }

  @Override
  public Schema map(Class<?> type, Schema key, Schema value) {
    TypeSchema schema = holding(Kind.MAP, type, value);
    schema.key = (TypeSchema) key;
    return schema;
  }

  @Override
  public Schema record(String key, Class<?> type, Consumer<Fields> describe) {
    return named(key, Kind.RECORD, type, schema -> describe.accept(new FieldsOf(schema)));
  }

  @Override
  public Schema plainClass(String key, Class<?> type, Consumer<Fields> describe) {
    return named(key, Kind.CLASS, type, schema -> describe.accept(new FieldsOf(schema)));
  }

  @Override
  public Schema sealed(String key, Class<?> type, Consumer<Members> describe) {
    return named(
        key,
        Kind.SEALED,
        type,
        schema ->
            describe.accept(
                (name, member, formerNames) ->
                    schema.members.add(
                        new TypeSchema.Member(name, (TypeSchema) member, List.of(formerNames)))));
  }

  private TypeSchema enumeration(Class<?> type) {
    TypeSchema schema = add(Kind.ENUM, type);
    for (Object constant : owner.constants(type)) {
      schema.constants.put(((Enum<?>) constant).name(), constant);
    }
    owner
        .formerConstants(type)
        .forEach(
            (former, name) ->
                schema.renamedConstants.computeIfAbsent(
                    former, unused -> schema.constants.get(name)));
    return schema;
  }

  private TypeSchema named(String key, Kind kind, Class<?> type, Consumer<TypeSchema> describe) {
    TypeSchema schema = byKey.get(key);
    if (schema == null) {
      schema = add(kind, type);
      byKey.put(key, schema);
      describe.accept(schema);
    }
    return schema;
  }

  private TypeSchema holding(Kind kind, Class<?> type, Schema element) {
    TypeSchema schema = add(kind, type);
    schema.element = (TypeSchema) element;
    return schema;
  }

  private TypeSchema add(Kind kind, Class<?> type) {
    TypeSchema schema = new TypeSchema(kind, type, codecs.find(type, owner.name(), column.path()));
    schema.mutable =
        switch (kind) {
          case ARRAY, COLLECTION, MAP, CLASS, OPAQUE -> true;
          default -> false;
        };
    schema.holdsEntities = kind == Kind.ENTITY;
    schema.holdsOpaque = kind == Kind.OPAQUE;
    schema.lacksCodec = kind == Kind.OPAQUE && schema.codec == null;
    all.add(schema);
    return schema;
  }

  private void spreadProperties() {
    spread(schema -> schema.mutable, schema -> schema.mutable = true);
    spread(schema -> schema.holdsEntities, schema -> schema.holdsEntities = true);
    spread(schema -> schema.holdsOpaque, schema -> schema.holdsOpaque = true);
    spread(schema -> schema.lacksCodec, schema -> schema.lacksCodec = schema.codec == null);
  }

  /** Offers a property to each type that holds one which has it, until no more take it. */
  private void spread(Predicate<TypeSchema> has, Consumer<TypeSchema> offer) {
    for (boolean taken = true; taken; ) {
      taken = false;
      for (TypeSchema schema : all) {
        if (!has.test(schema) && schema.parts().stream().anyMatch(has)) {
          offer.accept(schema);
          taken |= has.test(schema);
        }
      }
    }
  }

  private record FieldsOf(TypeSchema owner) implements Fields {
    @Override
    public Field field(String name, Schema type, Function<Object, @Nullable Object> getter) {
      FieldSchema field = new FieldSchema(name, (TypeSchema) type, getter);
      owner.fields.add(field);
      owner.fieldNames.add(name);
      return field;
    }

    @Override
    public void constructor(Function<@Nullable Object[], Object> constructor) {
      owner.constructor = constructor;
    }

    @Override
    public void defaults(Supplier<@Nullable Object> value) {
      owner.defaults = value;
    }
  }
}
