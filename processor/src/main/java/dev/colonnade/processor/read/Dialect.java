package dev.colonnade.processor.read;

import static javax.lang.model.element.Modifier.FINAL;
import static javax.lang.model.element.Modifier.SEALED;
import static javax.lang.model.element.Modifier.STATIC;
import static javax.lang.model.element.Modifier.TRANSIENT;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.TypeName;
import dev.colonnade.processor.model.Api;
import dev.colonnade.processor.model.Creation;
import dev.colonnade.processor.model.Field;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.TypeMirror;
import org.jspecify.annotations.Nullable;

/**
 * The questions about types whose answers depend on {@code -Acolonnade.kotlin}. Without it, a
 * Kotlin class is whatever it looks like in Java. All the types that one declaration reaches are
 * read in the dialect in which its code was generated, which {@link Dialects} knows.
 */
final class Dialect {
  static final Dialect JAVA = new Dialect(null);

  private static final Set<TypeName> IMMUTABLE =
      Set.of(ClassName.get(String.class), ClassName.get(UUID.class), Api.ENTITY);

  private final @Nullable KotlinClasses classes;

  Dialect(@Nullable KotlinClasses classes) {
    this.classes = classes;
  }

  boolean readsKotlin() {
    return classes != null;
  }

  /** Empty for a Java class, and for every class if Kotlin is not read. */
  Optional<KotlinClass> kotlin(TypeElement type) {
    return classes == null ? Optional.empty() : classes.of(type);
  }

  boolean is(TypeElement type, KotlinClass.Kind kind) {
    return kotlin(type).filter(found -> found.kind() == kind).isPresent();
  }

  /** What keeps a data class, object or value class from counting as a record. */
  Optional<DataClasses.Obstacle> obstacleIn(TypeElement type) {
    return obstacleInForm(type).or(() -> mutableValOfObject(type));
  }

  /** The obstacles that do not depend on other Kotlin classes, which may refer back to it. */
  private Optional<DataClasses.Obstacle> obstacleInForm(TypeElement type) {
    return classes == null ? Optional.empty() : classes.obstacleIn(type);
  }

  private Optional<DataClasses.Obstacle> mutableValOfObject(TypeElement type) {
    if (!isObject(type)) {
      return Optional.empty();
    }
    return DataClasses.stateOfObject(type)
        .filter(field -> !Mirrors.is(field, TRANSIENT) && mayChange(field, new HashSet<>()))
        .findFirst()
        .map(field -> DataClasses.mutableVal(field, kotlin(type).orElseThrow()));
  }

  /** Whether it is a record, or a data class or object that is as good as one. */
  boolean isRecord(TypeElement type) {
    return hasFormOfRecord(type) && mutableValOfObject(type).isEmpty();
  }

  private boolean hasFormOfRecord(TypeElement type) {
    return kotlin(type).isPresent()
        ? (is(type, KotlinClass.Kind.DATA_CLASS) || isObject(type))
            && obstacleInForm(type).isEmpty()
        : Mirrors.isRecord(type);
  }

  /** Whether it is a data class that counts as a record. */
  boolean isDataClass(TypeElement type) {
    return is(type, KotlinClass.Kind.DATA_CLASS) && isRecord(type);
  }

  /** Whether it is a Kotlin {@code object}, other than a companion. */
  boolean isObject(TypeElement type) {
    return kotlin(type).filter(KotlinClass::isObject).isPresent();
  }

  /** Whether it is an object in which nothing can change, so that threads may share it. */
  boolean isStatelessObject(TypeElement type) {
    return isObject(type) && !mayBeMutable(type.asType());
  }

  /** How generated code in its package gets an instance without arguments. */
  Creation creationOf(TypeElement type) {
    if (isObject(type)) {
      return Creation.SINGLETON;
    }
    return Mirrors.isConstructible(type, List.of()) ? Creation.CONSTRUCTOR : Creation.NONE;
  }

  /** "A record", for an error about a type, in the words of its language. */
  String recordInWords(TypeElement type) {
    if (!KnownAnnotations.on(type).has(KnownAnnotation.KOTLIN_METADATA)) {
      return "a record";
    }
    return readsKotlin() ? "a data class" : "a data class, with -Acolonnade.kotlin=true";
  }

  /** The fields of a record, or the instance fields of another class. */
  List<Variable> fieldsOf(TypeElement type) {
    return isDataClass(type)
        ? DataClasses.propertiesOf(type, kotlin(type).orElseThrow())
        : Variable.fieldsOf(type);
  }

  /** What reads a field of a record, like {@code x()} or {@code getX()}. */
  String accessorOf(TypeElement record, Variable field) {
    return isDataClass(record) ? getterOf(record, field).accessor() : field.name() + "()";
  }

  /** Whether a method reads a field of a record. */
  boolean isAccessor(ExecutableElement method, TypeElement type) {
    return isRecord(type)
        && method.getParameters().isEmpty()
        && fieldsOf(type).stream()
            .anyMatch(field -> accessorOf(type, field).equals(Mirrors.nameOf(method) + "()"));
  }

  /** The method or field behind {@link #accessorOf}. */
  Element memberOf(TypeElement record, Variable field) {
    if (isDataClass(record)) {
      return getterOf(record, field).member();
    }
    return record.getRecordComponents().stream()
        .filter(component -> component.getSimpleName().contentEquals(field.name()))
        .findFirst()
        .orElseThrow()
        .getAccessor();
  }

  private Getter getterOf(TypeElement dataClass, Variable field) {
    return DataClasses.getterOf(dataClass, kotlin(dataClass).orElseThrow(), field.name())
        .orElseThrow();
  }

  Field.Nullness nullnessOf(TypeElement owner, Variable field) {
    if (!isDataClass(owner) || field.type().getKind().isPrimitive()) {
      return Field.Nullness.UNSPECIFIED;
    }
    return field.annotations().has(KnownAnnotation.KOTLIN_NULLABLE)
        ? Field.Nullness.NULLABLE
        : Field.Nullness.NON_NULL;
  }

  /** The name that the user gave a method. */
  String nameOf(ExecutableElement method) {
    return kotlin((TypeElement) Mirrors.enclosing(method)).isPresent()
        ? DataClasses.withoutModule(method)
        : Mirrors.nameOf(method);
  }

  /** Whether it is the copy that Kotlin gives a class of a method with a body in its interface. */
  boolean isBridge(ExecutableElement method) {
    return !Mirrors.is(method, STATIC)
        && kotlin((TypeElement) Mirrors.enclosing(method))
            .filter(
                owner ->
                    owner.functions().stream()
                        .noneMatch(function -> function.jvmName().equals(Mirrors.nameOf(method))))
            .isPresent();
  }

  boolean isSealed(TypeElement type) {
    return kotlin(type).map(KotlinClass::isSealed).orElseGet(() -> Mirrors.is(type, SEALED));
  }

  /** The direct subclasses of a sealed type. One that does not exist yet is empty. */
  List<Optional<TypeElement>> permittedBy(TypeElement type) {
    if (classes != null && classes.of(type).isPresent()) {
      return classes.subclassesOf(type);
    }
    return type.getPermittedSubclasses().stream()
        .map(permitted -> Optional.ofNullable(Mirrors.elementOf(permitted)))
        .toList();
  }

  /** Whether it is anything but a primitive, string, box, enum or a record of such. */
  boolean mayBeMutable(TypeMirror type) {
    return mayBeMutable(type, new HashSet<>());
  }

  private boolean mayBeMutable(TypeMirror type, Set<TypeElement> visited) {
    TypeElement element = Mirrors.elementOf(type);
    if (element == null) {
      return !type.getKind().isPrimitive();
    }
    ClassName name = ClassName.get(element);
    if (element.getKind() == ElementKind.ENUM
        || name.isBoxedPrimitive()
        || IMMUTABLE.contains(name)) {
      return false;
    }
    return !hasFormOfRecord(element) || (visited.add(element) && holdsMutable(element, visited));
  }

  private boolean holdsMutable(TypeElement record, Set<TypeElement> visited) {
    if (kotlin(record).isEmpty()) {
      return record.getRecordComponents().stream()
          .anyMatch(field -> mayBeMutable(field.asType(), visited));
    }
    // A transient field is no part of the value, but threads would still share it.
    return (isObject(record) ? DataClasses.stateOfObject(record) : DataClasses.stateOf(record))
        .anyMatch(field -> mayChange(field, visited));
  }

  /** A property {@code by lazy} is made once, under a lock, so only its own type matters. */
  private boolean mayChange(VariableElement field, Set<TypeElement> visited) {
    return !Mirrors.is(field, FINAL)
        || mayBeMutable(DataClasses.typeOfLazy(field).orElse(field.asType()), visited);
  }
}
