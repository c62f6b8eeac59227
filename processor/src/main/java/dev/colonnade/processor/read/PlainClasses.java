package dev.colonnade.processor.read;

import static javax.lang.model.element.Modifier.FINAL;
import static javax.lang.model.element.Modifier.PRIVATE;
import static javax.lang.model.element.Modifier.PUBLIC;
import static javax.lang.model.element.Modifier.STATIC;
import static javax.lang.model.element.Modifier.TRANSIENT;

import com.palantir.javapoet.ClassName;
import dev.colonnade.processor.model.Composite;
import dev.colonnade.processor.model.Names;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import javax.lang.model.element.Element;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.ExecutableType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.ElementFilter;
import javax.lang.model.util.Types;
import org.jspecify.annotations.Nullable;

/**
 * Decides whether code that is generated beside one type can make, read and fill objects of a
 * class.
 */
final class PlainClasses {
  private final Types types;
  private final TypeElement user;

  /**
   * How one field is reached.
   *
   * @param setter as in {@link Composite.Property}
   */
  record Access(VariableElement field, String getter, @Nullable String setter) {}

  PlainClasses(Types types, TypeElement user) {
    this.types = types;
    this.user = user;
  }

  /** The compiler may not show the private fields of these. */
  static boolean isInJdk(TypeElement type) {
    String name = type.getQualifiedName().toString();
    return name.startsWith("java.") || name.startsWith("javax.") || name.startsWith("jdk.");
  }

  /** Why a class is not plain, whatever its fields hold, in words that follow "it". */
  Optional<String> whyNotPlain(TypeElement type) {
    if (!Mirrors.isConcrete(type)) {
      return Optional.of(
          type.getKind().isInterface()
              ? "is an interface that is not sealed"
              : "is an abstract or inner class");
    }
    Optional<TypeElement> hidden =
        classesOf(type).stream().filter(PlainClasses::isInJdk).findFirst();
    if (hidden.isPresent()) {
      return Optional.of("extends " + hidden.get().getQualifiedName());
    }
    if (Mirrors.supertypesOf(type).stream()
        .flatMap(own -> Stream.concat(Stream.of(own.getSuperclass()), own.getInterfaces().stream()))
        .anyMatch(parent -> parent.getKind() == TypeKind.ERROR)) {
      return Optional.of("has a supertype that the processor cannot see");
    }
    if (Mirrors.constructorsOf(type).stream()
        .noneMatch(
            constructor ->
                constructor.getParameters().isEmpty() && isCallable(constructor, type))) {
      return Optional.of("has no constructor without arguments that generated code can call");
    }
    Set<String> names = new HashSet<>();
    for (VariableElement field : fieldsOf(type)) {
      if (!names.add(Mirrors.nameOf(field))) {
        return Optional.of("has two fields named '" + field.getSimpleName() + "'");
      } else if (accessTo(type, field).isEmpty()) {
        return Optional.of(
            "hides the field '" + field.getSimpleName() + "', without a getter and a setter");
      }
    }
    // An object without fields matters only for its identity, which a copy would lose.
    return names.isEmpty() ? Optional.of("has no fields") : Optional.empty();
  }

  /** The fields of a plain class, its superclasses' first. */
  List<Access> accessesOf(TypeElement type) {
    return fieldsOf(type).stream().map(field -> accessTo(type, field).orElseThrow()).toList();
  }

  /** A field's type as code that has the raw class sees it. */
  TypeMirror rawTypeOf(TypeElement type, Element member) {
    return types.erasure(types.asMemberOf((DeclaredType) types.erasure(type.asType()), member));
  }

  private static List<TypeElement> classesOf(TypeElement type) {
    List<TypeElement> classes = new ArrayList<>();
    for (TypeElement at = type;
        at != null && !ClassName.get(at).equals(ClassName.OBJECT);
        at = Mirrors.elementOf(at.getSuperclass())) {
      classes.add(0, at);
    }
    return classes;
  }

  /** Those that are state, of a class or record. */
  static List<VariableElement> fieldsOf(TypeElement type) {
    return classesOf(type).stream()
        .flatMap(own -> Mirrors.instanceFieldsOf(own).stream())
        .filter(field -> !Mirrors.is(field, TRANSIENT))
        .toList();
  }

  private Optional<Access> accessTo(TypeElement type, VariableElement field) {
    String name = Mirrors.nameOf(field);
    boolean isFinal = Mirrors.is(field, FINAL);
    if (isReachable(field, type) && !isHidden(field, type)) {
      return Optional.of(new Access(field, name, isFinal ? null : ""));
    }
    TypeMirror expected = rawTypeOf(type, field);
    Optional<Getter> getter =
        Getter.find(
            type,
            name,
            member ->
                member instanceof ExecutableElement method
                    && isCallable(method, type)
                    && types.isSameType(Getter.resultOf(rawTypeOf(type, member)), expected));
    if (isFinal) {
      return getter.map(found -> new Access(field, found.accessor(), null));
    }
    return getter.flatMap(
        found ->
            setterOf(type, name, expected)
                .map(setter -> new Access(field, found.accessor(), setter)));
  }

  /** Finds {@code setX} or {@code x}. The setter of {@code isOn} may also be {@code setOn}. */
  private Optional<String> setterOf(TypeElement type, String name, TypeMirror expected) {
    return Stream.of(
            "set" + Names.capitalize(name), name, name.replaceFirst("^is(?=\\p{Lu})", "set"))
        .flatMap(
            candidate ->
                Mirrors.supertypesOf(type).stream()
                    .flatMap(owner -> Sites.overloads(owner, candidate).stream()))
        .filter(
            method ->
                method.getParameters().size() == 1
                    && !Mirrors.is(method, STATIC)
                    && isCallable(method, type)
                    && types.isSameType(
                        ((ExecutableType) rawTypeOf(type, method)).getParameterTypes().get(0),
                        expected))
        .map(Mirrors::nameOf)
        .findFirst();
  }

  /** Whether its name, in a subclass, means another field or is ambiguous. */
  private static boolean isHidden(VariableElement field, TypeElement through) {
    Set<TypeElement> others = Mirrors.supertypesOf(through);
    others.removeAll(Mirrors.supertypesOf((TypeElement) Mirrors.enclosing(field)));
    return others.stream()
        .flatMap(other -> ElementFilter.fieldsIn(other.getEnclosedElements()).stream())
        .anyMatch(other -> other.getSimpleName().equals(field.getSimpleName()));
  }

  private boolean isCallable(ExecutableElement method, TypeElement through) {
    return isReachable(method, through)
        && Mirrors.checkedException(method).isEmpty()
        && method.getThrownTypes().stream().noneMatch(type -> type.getKind() == TypeKind.TYPEVAR);
  }

  /** A member that is not public is inherited only within its package. */
  private boolean isReachable(Element member, TypeElement through) {
    return Mirrors.is(member, PUBLIC)
        || (!Mirrors.is(member, PRIVATE)
            && Mirrors.inSamePackage(member, user)
            && classesOf(through).stream()
                .dropWhile(own -> !own.equals(Mirrors.enclosing(member)))
                .allMatch(own -> Mirrors.inSamePackage(own, user)));
  }
}
