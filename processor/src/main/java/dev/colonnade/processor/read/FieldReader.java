package dev.colonnade.processor.read;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.TypeName;
import dev.colonnade.processor.model.Api;
import dev.colonnade.processor.model.DataModel;
import dev.colonnade.processor.model.Field;
import dev.colonnade.processor.model.LibraryRecord;
import dev.colonnade.processor.model.Site;
import dev.colonnade.processor.model.Storage;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.TypeMirror;
import org.jspecify.annotations.Nullable;

/** Reads the fields of one value, flattening those that are records. */
final class FieldReader {
  /** A field whose type generated code cannot write. It is read as an {@code Object}. */
  record Obstacle(Site site, String type) {}

  private final Catalog catalog;
  private final TypeElement owner;
  private final boolean lenient;
  private final List<Obstacle> obstacles = new ArrayList<>();
  private final Set<ClassName> enums = new LinkedHashSet<>();
  private final Set<DataModel.FormerConstant> formerConstants = new LinkedHashSet<>();
  private final Set<LibraryRecord> libraryRecords = new LinkedHashSet<>();

  /** If {@code lenient}, a field of an unresolved type is read as an {@code Object}. */
  FieldReader(Catalog catalog, TypeElement owner, boolean lenient) {
    this.catalog = catalog;
    this.owner = owner;
    this.lenient = lenient;
  }

  List<Obstacle> obstacles() {
    return obstacles;
  }

  /** Describes the owner as a value, or as a tag if it has no fields. */
  DataModel flattened(String savedName, boolean saved) {
    List<Field> fields = new ArrayList<>();
    for (Variable variable : Variable.fieldsOf(owner)) {
      String accessor =
          Mirrors.isRecord(owner)
              ? variable.name() + "()"
              : getterOf(owner, variable).map(Getter::accessor).orElse(variable.name());
      fields.add(read(variable, accessor, variable.site()));
    }
    return describe(fields.isEmpty() ? Storage.TAG : Storage.VALUE, savedName, saved, fields);
  }

  /** As {@link #flattened}, for a record that generated code can take apart. */
  Optional<DataModel> flattenedIfPossible(String savedName, boolean saved) {
    if (!Mirrors.isRecord(owner) || Mirrors.isGeneric(owner)) {
      return Optional.empty();
    }
    DataModel data = flattened(savedName, saved);
    return obstacles.isEmpty() && !data.isTooLarge() ? Optional.of(data) : Optional.empty();
  }

  /** Describes the owner as something that is not taken apart. */
  DataModel whole(Storage storage, String savedName, boolean saved) {
    noteIfEnum(owner);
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
        savedName,
        saved,
        KnownAnnotations.on(owner).formerNames(),
        List.copyOf(fields),
        List.copyOf(enums),
        List.copyOf(formerConstants),
        List.copyOf(libraryRecords));
  }

  private Field read(Variable variable, String accessor, Site root) {
    List<String> formerNames = variable.annotations().formerNames();
    if (!isUsable(variable.type(), root)) {
      return new Field(
          variable.name(),
          accessor,
          ClassName.OBJECT,
          Field.Kind.REFERENCE,
          List.of(),
          formerNames);
    }
    Field.Kind kind = kindOf(variable);
    List<Field> fields = List.of();
    TypeElement element = Mirrors.elementOf(variable.type());
    if (element != null) {
      noteIfEnum(element);
      if (kind == Field.Kind.FLATTENED) {
        fields =
            Variable.fieldsOf(element).stream()
                .map(inner -> read(inner, inner.name() + "()", root))
                .toList();
        if (!catalog.isInProject(ClassName.get(element))) {
          libraryRecords.add(new LibraryRecord(ClassName.get(element), fields));
        }
      }
    }
    return new Field(
        variable.name(), accessor, TypeName.get(variable.type()), kind, fields, formerNames);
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

  private static Field.Kind kindOf(Variable variable) {
    if (variable.type().getKind().isPrimitive()) {
      return Field.Kind.PRIMITIVE;
    }
    TypeElement candidate = recordToFlatten(variable);
    if (candidate == null || reaches(candidate, candidate, new HashSet<>())) {
      return Field.Kind.REFERENCE;
    }
    return ClassName.get(candidate).equals(Api.ENTITY) ? Field.Kind.ENTITY : Field.Kind.FLATTENED;
  }

  private static @Nullable TypeElement recordToFlatten(Variable variable) {
    TypeElement type = Mirrors.elementOf(variable.type());
    return type != null
            && Mirrors.isRecord(type)
            && !Mirrors.isGeneric(type)
            && !variable.annotations().has(KnownAnnotation.BY_REFERENCE)
        ? type
        : null;
  }

  private static boolean reaches(TypeElement from, TypeElement target, Set<TypeElement> visited) {
    for (Variable field : Variable.fieldsOf(from)) {
      TypeElement next = recordToFlatten(field);
      if (next != null
          && (next.equals(target) || (visited.add(next) && reaches(next, target, visited)))) {
        return true;
      }
    }
    return false;
  }

  private void noteIfEnum(TypeElement type) {
    if (type.getKind() != ElementKind.ENUM) {
      return;
    }
    enums.add(ClassName.get(type));
    for (Element constant : type.getEnclosedElements()) {
      if (constant.getKind() == ElementKind.ENUM_CONSTANT) {
        for (String former : KnownAnnotations.on(constant).formerNames()) {
          formerConstants.add(
              new DataModel.FormerConstant(ClassName.get(type), former, Mirrors.nameOf(constant)));
        }
      }
    }
  }
}
