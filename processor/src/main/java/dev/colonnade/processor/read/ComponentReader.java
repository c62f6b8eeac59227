package dev.colonnade.processor.read;

import static javax.lang.model.element.Modifier.FINAL;

import com.palantir.javapoet.ClassName;
import dev.colonnade.processor.check.Message;
import dev.colonnade.processor.check.Problems;
import dev.colonnade.processor.model.ComponentModel;
import dev.colonnade.processor.model.DataModel;
import dev.colonnade.processor.model.Indexing;
import dev.colonnade.processor.model.Storage;
import dev.colonnade.processor.model.Visibility;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import javax.lang.model.SourceVersion;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;
import org.jspecify.annotations.Nullable;

/**
 * Reads components and families. A faulty one still gets a model, so that its views can be written.
 */
final class ComponentReader {
  private final Catalog catalog;
  private final Problems problems;
  private final boolean lenient;

  /** If {@code lenient}, a field of an unresolved type is read as an {@code Object}. */
  ComponentReader(Catalog catalog, boolean lenient) {
    this.lenient = lenient;
    this.catalog = catalog;
    this.problems = catalog.problems();
  }

  ComponentModel component(TypeElement type) {
    Attributes attributes = KnownAnnotations.on(type).get(KnownAnnotation.COMPONENT);
    boolean sound =
        catalog.checkKind(
                type,
                KnownAnnotation.COMPONENT,
                !type.getKind().isInterface(),
                "a record, class or enum; an interface can be @Exclusive")
            && catalog.checkNotGeneric(type, KnownAnnotation.COMPONENT)
            && catalog.checkNotPrivate(type);
    Dialect dialect = catalog.dialects().of(type, "Component");
    boolean isRecord = dialect.isRecord(type) && !wasStubOfAClass(type, dialect);
    boolean isRecordLike = isRecord || attributes.flag("flatten");
    boolean byReference = KnownAnnotations.on(type).has(KnownAnnotation.BY_REFERENCE);
    boolean isWholeRecord = isRecord && byReference;
    boolean isFaulty = !isRecordLike && !byReference && !checkMeantAsClass(type, dialect);
    // A faulty data class gets views, so that the systems which take them add no second error.
    boolean isValue = isFaulty || (isRecordLike && !isWholeRecord);
    String savedName = savedName(type, attributes.value("name", String.class));
    FieldReader fields = new FieldReader(catalog, type, dialect, lenient);
    DataModel data =
        isValue
            ? fields.flattened(savedName, attributes.flag("saved"))
            : fields.whole(savedName, attributes.flag("saved"));
    if (sound && isValue && !isFaulty) {
      checkFields(type, isRecord, fields);
    }
    boolean mutable =
        isWholeRecord
            ? dialect.mayBeMutable(type.asType())
            : isRecordLike
                ? dialect.fieldsOf(type).stream()
                    .anyMatch(field -> dialect.mayBeMutable(field.type()))
                : type.getKind() != ElementKind.ENUM;
    return new ComponentModel(
        data,
        generatedName(type, attributes.value("generatedName", String.class)),
        Mirrors.visibilityOf(type),
        mutable,
        dialect.readsKotlin(),
        attributes.flag("oneFrame"),
        attributes.flag("sparse"),
        familyOf(type),
        List.of(),
        new IndexingReader(catalog, type, dialect, data).read());
  }

  ComponentModel family(TypeElement type) {
    List<ComponentModel> members = new ArrayList<>();
    Dialect dialect = catalog.dialects().ofFamily(type);
    boolean closed = collectMembers(type, dialect, members);
    return new ComponentModel(
        new FieldReader(catalog, type, dialect, false)
            .undescribed(Storage.FAMILY, Mirrors.nameOf(type), false),
        Mirrors.nameOf(type),
        Mirrors.visibilityOf(type),
        !closed || members.stream().anyMatch(ComponentModel::mutable),
        false,
        false,
        members.stream().anyMatch(ComponentModel::sparse),
        null,
        List.copyOf(members),
        Indexing.NONE);
  }

  /** kapt shows a {@code @JvmRecord} as a class, and that is what its code was written for. */
  private static boolean wasStubOfAClass(TypeElement record, Dialect dialect) {
    return !dialect.readsKotlin()
        && KnownAnnotations.on(record).has(KnownAnnotation.KOTLIN_METADATA);
  }

  /** Reports a Kotlin class that looks like a value, but that would be stored by reference. */
  private boolean checkMeantAsClass(TypeElement type, Dialect dialect) {
    Optional<DataClasses.Obstacle> mistake =
        dialect.obstacleIn(type).filter(obstacle -> !obstacle.isDeliberate());
    mistake.ifPresent(
        found ->
            catalog.reportNotAValue(
                type,
                found.reason(),
                found.fix() + ". To store the very object, mark the class @ByReference"));
    return mistake.isEmpty();
  }

  /** Adds the components that a type permits, and says whether there can be no others. */
  private boolean collectMembers(TypeElement type, Dialect dialect, List<ComponentModel> members) {
    boolean closed = dialect.isSealed(type);
    for (Optional<TypeElement> permitted : dialect.permittedBy(type)) {
      TypeElement subtype = permitted.orElseThrow(Unresolved::new);
      boolean isComponent = KnownAnnotations.on(subtype).has(KnownAnnotation.COMPONENT);
      if (isComponent) {
        members.add(catalog.component(subtype));
      }
      closed &=
          collectMembers(subtype, dialect, members) || isComponent || Mirrors.is(subtype, FINAL);
    }
    return closed;
  }

  private void checkFields(TypeElement type, boolean isRecord, FieldReader fields) {
    String name = Mirrors.nameOf(type);
    if (!isRecord) {
      whyNotRecordLike(type)
          .ifPresent(why -> problems.add(Sites.of(type), Message.UNFLATTENABLE, name, why));
    }
    fields
        .obstacles()
        .forEach(
            obstacle ->
                problems.add(obstacle.site(), Message.INACCESSIBLE_TYPE, name, obstacle.type()));
  }

  private static Optional<String> whyNotRecordLike(TypeElement type) {
    if (!Mirrors.isConcrete(type)) {
      return Optional.of("it is an enum, an abstract class or an inner class");
    }
    if (Mirrors.supertypesOf(type).stream()
        .skip(1)
        .anyMatch(parent -> !Mirrors.instanceFieldsOf(parent).isEmpty())) {
      return Optional.of("it inherits fields");
    }
    List<VariableElement> fields = Mirrors.instanceFieldsOf(type);
    for (VariableElement field : fields) {
      if (!Mirrors.is(field, FINAL)) {
        return Optional.of("field '" + field.getSimpleName() + "' is not final");
      }
    }
    for (Variable field : Variable.fieldsOf(type)) {
      if (FieldReader.getterOf(type, field).isEmpty()) {
        return Optional.of("field '" + field.name() + "' is private and has no accessor");
      }
    }
    return Mirrors.isConstructible(type, Mirrors.erasedTypes(fields))
        ? Optional.empty()
        : Optional.of("no constructor that generated code can call takes its fields in order");
  }

  private String savedName(TypeElement type, String given) {
    if (!given.isEmpty() && (given.isBlank() || given.contains("#"))) {
      problems.add(
          Sites.of(type),
          Message.BAD_NAME,
          given,
          "a saved name",
          "a name that is not blank and has no '#', which marks variants");
    }
    return given.isEmpty() ? Mirrors.nameOf(type) : given;
  }

  private String generatedName(TypeElement type, String given) {
    if (SourceVersion.isIdentifier(given)) {
      return given;
    }
    if (!given.isEmpty()) {
      problems.add(Sites.of(type), Message.BAD_NAME, given, "a generatedName", "a Java identifier");
    }
    return Mirrors.nameOf(type);
  }

  private @Nullable ClassName familyOf(TypeElement type) {
    List<TypeElement> families =
        Mirrors.supertypesOf(type).stream().skip(1).filter(Catalog::isFamily).toList();
    if (families.isEmpty()) {
      return null;
    }
    TypeElement family = families.get(0);
    if (families.size() > 1) {
      problems.add(
          Sites.of(type),
          Message.TWO_FAMILIES,
          type.getSimpleName(),
          family.getSimpleName(),
          families.get(1).getSimpleName());
    }
    if (Mirrors.visibilityOf(family) != Visibility.PRIVATE) {
      catalog.checkNameable(catalog.erasure(family), type, Sites.of(type));
    }
    return ClassName.get(family);
  }
}
