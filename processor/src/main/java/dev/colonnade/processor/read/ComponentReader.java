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
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.TypeMirror;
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
    boolean isRecordLike = Mirrors.isRecord(type) || attributes.flag("flatten");
    boolean isWholeRecord =
        Mirrors.isRecord(type) && KnownAnnotations.on(type).has(KnownAnnotation.BY_REFERENCE);
    boolean isValue = isRecordLike && !isWholeRecord;
    String savedName = savedName(type, attributes.value("name", String.class));
    FieldReader fields = new FieldReader(catalog, type, lenient);
    DataModel data =
        isValue
            ? fields.flattened(savedName, attributes.flag("saved"))
            : fields.whole(savedName, attributes.flag("saved"));
    if (sound && isValue) {
      checkFields(type, fields);
    }
    boolean mutable =
        isRecordLike
            ? Variable.fieldsOf(type).stream().anyMatch(field -> Mirrors.mayBeMutable(field.type()))
            : type.getKind() != ElementKind.ENUM;
    return new ComponentModel(
        data,
        generatedName(type, attributes.value("generatedName", String.class)),
        Mirrors.visibilityOf(type),
        mutable,
        attributes.flag("oneFrame"),
        attributes.flag("sparse"),
        familyOf(type),
        List.of(),
        new IndexingReader(catalog, type, data).read());
  }

  ComponentModel family(TypeElement type) {
    List<ComponentModel> members = new ArrayList<>();
    boolean closed = collectMembers(type, members);
    return new ComponentModel(
        new FieldReader(catalog, type, false)
            .undescribed(Storage.FAMILY, Mirrors.nameOf(type), false),
        Mirrors.nameOf(type),
        Mirrors.visibilityOf(type),
        !closed || members.stream().anyMatch(ComponentModel::mutable),
        false,
        members.stream().anyMatch(ComponentModel::sparse),
        null,
        List.copyOf(members),
        Indexing.NONE);
  }

  /** Adds the components that a type permits, and says whether there can be no others. */
  private boolean collectMembers(TypeElement type, List<ComponentModel> members) {
    boolean closed = Mirrors.is(type, Modifier.SEALED);
    for (TypeMirror permitted : type.getPermittedSubclasses()) {
      TypeElement subtype = Mirrors.elementOf(permitted);
      if (subtype == null) {
        throw new Unresolved();
      }
      boolean isComponent = KnownAnnotations.on(subtype).has(KnownAnnotation.COMPONENT);
      if (isComponent) {
        members.add(catalog.component(subtype));
      }
      closed &= collectMembers(subtype, members) || isComponent || Mirrors.is(subtype, FINAL);
    }
    return closed;
  }

  private void checkFields(TypeElement type, FieldReader fields) {
    String name = Mirrors.nameOf(type);
    if (!Mirrors.isRecord(type)) {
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
