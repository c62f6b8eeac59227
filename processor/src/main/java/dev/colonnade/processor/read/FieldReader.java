package dev.colonnade.processor.read;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.TypeName;
import dev.colonnade.processor.model.Api;
import dev.colonnade.processor.model.Contents;
import dev.colonnade.processor.model.Contents.DefaultValue;
import dev.colonnade.processor.model.DataModel;
import dev.colonnade.processor.model.Field;
import dev.colonnade.processor.model.SchemaModel;
import dev.colonnade.processor.model.Site;
import dev.colonnade.processor.model.Storage;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.TypeMirror;
import org.jspecify.annotations.Nullable;

/** Reads the fields of one value, flattening those that are records. */
final class FieldReader {
  /** A field whose type generated code cannot write. It is read as an {@code Object}. */
  record Obstacle(Site site, String type) {}

  private final Catalog catalog;
  private final TypeElement owner;
  private final Dialect dialect;
  private final boolean lenient;
  private final List<Obstacle> obstacles = new ArrayList<>();
  private final SchemaReader schemas;
  private final Map<String, SchemaModel> columnSchemas = new HashMap<>();
  private final Map<String, DefaultValue> defaults = new HashMap<>();
  private final Set<String> byReference = new HashSet<>();

  /** If {@code lenient}, a field of an unresolved type is read as an {@code Object}. */
  FieldReader(Catalog catalog, TypeElement owner, Dialect dialect, boolean lenient) {
    this.dialect = dialect;
    this.catalog = catalog;
    this.owner = owner;
    this.lenient = lenient;
    this.schemas = new SchemaReader(catalog, owner, dialect);
  }

  List<Obstacle> obstacles() {
    return obstacles;
  }

  /** Describes the owner as a value, or as a tag if it has no fields. */
  DataModel flattened(String savedName, boolean saved) {
    DefaultValue defaultValue = defaultOf(owner);
    schemas.noteIfDataClass(owner);
    List<Field> fields = new ArrayList<>();
    for (Variable variable : dialect.fieldsOf(owner)) {
      String accessor =
          dialect.isRecord(owner)
              ? dialect.accessorOf(owner, variable)
              : getterOf(owner, variable).map(Getter::accessor).orElse(variable.name());
      fields.add(read(owner, variable, accessor, variable.site(), "", defaultValue));
    }
    return describe(fields.isEmpty() ? Storage.TAG : Storage.VALUE, savedName, saved, fields);
  }

  /** Describes the owner as one object. */
  DataModel whole(String savedName, boolean saved) {
    noteSchema("", schemas.readOwner());
    return describe(Storage.REFERENCE, savedName, saved, List.of());
  }

  /** Describes the owner as something that is never looked into. */
  DataModel undescribed(Storage storage, String savedName, boolean saved) {
    return describe(storage, savedName, saved, List.of());
  }

  /** How a field of a record-like class is read. */
  static Optional<Getter> getterOf(TypeElement type, Variable field) {
    TypeName expected = TypeName.get(field.type());
    return Getter.find(
        type,
        field.name(),
        member ->
            Getter.isReachable(member, type)
                && TypeName.get(Getter.resultOf(member.asType())).equals(expected));
  }

  private DataModel describe(Storage storage, String savedName, boolean saved, List<Field> fields) {
    return new DataModel(
        ClassName.get(owner),
        storage,
        dialect.isObject(owner),
        savedName,
        saved,
        KnownAnnotations.on(owner).formerNames(),
        List.copyOf(fields),
        schemas.enums(),
        schemas.dataClasses(),
        schemas.formerConstants(),
        schemas.libraryRecords(),
        new Contents(
            Map.copyOf(columnSchemas),
            schemas.composites(),
            Map.copyOf(defaults),
            Set.copyOf(byReference)));
  }

  private Field read(
      TypeElement holder,
      Variable variable,
      String accessor,
      Site root,
      String prefix,
      @Nullable DefaultValue outerDefault) {
    List<String> formerNames = variable.annotations().formerNames();
    if (!isUsable(variable.type(), root)) {
      return new Field(
          variable.name(),
          accessor,
          ClassName.OBJECT,
          Field.Kind.REFERENCE,
          List.of(),
          formerNames,
          Field.Nullness.UNSPECIFIED);
    }
    String path = prefix + variable.name();
    DefaultValue defaultValue = outerDefault == null ? null : outerDefault.then(accessor);
    Field.Kind kind = kindOf(holder, variable);
    List<Field> fields = List.of();
    if (kind == Field.Kind.FLATTENED) {
      TypeElement element = Objects.requireNonNull(Mirrors.elementOf(variable.type()));
      DefaultValue outermost = defaultValue != null ? defaultValue : defaultOf(element);
      fields =
          dialect.fieldsOf(element).stream()
              .map(
                  inner ->
                      read(
                          element,
                          inner,
                          dialect.accessorOf(element, inner),
                          root,
                          path + ".",
                          outermost))
              .toList();
      schemas.noteIfFromLibrary(element, fields);
    } else if (defaultValue != null) {
      defaults.put(path, defaultValue);
    }
    if (kind == Field.Kind.REFERENCE) {
      noteSchema(path, schemas.read(variable.type()));
      if (variable.annotations().has(KnownAnnotation.BY_REFERENCE)) {
        byReference.add(path);
      }
    }
    return new Field(
        variable.name(),
        accessor,
        TypeName.get(variable.type()),
        kind,
        fields,
        formerNames,
        dialect.nullnessOf(holder, variable));
  }

  private void noteSchema(String path, SchemaModel schema) {
    if (!(schema instanceof SchemaModel.Scalar)) {
      columnSchemas.put(path, schema);
    }
  }

  private @Nullable DefaultValue defaultOf(TypeElement type) {
    return Defaults.of(type, owner, dialect, catalog.problems());
  }

  private boolean isUsable(TypeMirror type, Site root) {
    if (lenient && !Mirrors.isResolved(type)) {
      return false;
    }
    Mirrors.requireResolved(type);
    boolean nameable = Mirrors.isNameable(type, owner);
    if (!nameable) {
      obstacles.add(new Obstacle(root, Mirrors.brief(type)));
    }
    return nameable;
  }

  private Field.Kind kindOf(TypeElement holder, Variable variable) {
    if (variable.type().getKind().isPrimitive()) {
      return Field.Kind.PRIMITIVE;
    }
    TypeElement candidate = recordToFlatten(holder, variable);
    if (candidate == null || reaches(candidate, candidate, new HashSet<>())) {
      return Field.Kind.REFERENCE;
    }
    return ClassName.get(candidate).equals(Api.ENTITY) ? Field.Kind.ENTITY : Field.Kind.FLATTENED;
  }

  /** Columns cannot hold null, and a Kotlin object has nothing to put in them. */
  private @Nullable TypeElement recordToFlatten(TypeElement holder, Variable variable) {
    TypeElement type = Mirrors.elementOf(variable.type());
    return type != null
            && dialect.isRecord(type)
            && !dialect.isObject(type)
            && dialect.nullnessOf(holder, variable) != Field.Nullness.NULLABLE
            && !Mirrors.isGeneric(type)
            && !variable.annotations().has(KnownAnnotation.BY_REFERENCE)
        ? type
        : null;
  }

  private boolean reaches(TypeElement from, TypeElement target, Set<TypeElement> visited) {
    for (Variable field : dialect.fieldsOf(from)) {
      TypeElement next = recordToFlatten(from, field);
      if (next != null
          && (next.equals(target) || (visited.add(next) && reaches(next, target, visited)))) {
        return true;
      }
    }
    return false;
  }
}
