package dev.colonnade.processor.read;

import static javax.lang.model.element.Modifier.PRIVATE;
import static javax.lang.model.element.Modifier.PUBLIC;
import static javax.lang.model.element.Modifier.STATIC;

import dev.colonnade.processor.model.Names;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import javax.lang.model.SourceVersion;
import javax.lang.model.element.Element;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.ExecutableType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;

/**
 * A way to read a property of an object.
 *
 * @param member the method or field
 * @param accessor what follows the dot in code
 */
record Getter(Element member, String accessor) {
  /**
   * Finds {@code x()}, {@code getX()}, {@code isX()} or a field {@code x}, in that order, among
   * those that pass.
   */
  static Optional<Getter> find(TypeElement type, String name, Predicate<Element> usable) {
    if (!SourceVersion.isIdentifier(name)) {
      return Optional.empty();
    }
    Set<TypeElement> owners = Mirrors.supertypesOf(type);
    Stream<Getter> methods =
        Stream.of(name, "get" + Names.capitalize(name), "is" + Names.capitalize(name))
            .flatMap(
                candidate ->
                    owners.stream().flatMap(owner -> Sites.overloads(owner, candidate).stream()))
            .filter(Getter::isPlainGetter)
            .map(method -> new Getter(method, Mirrors.nameOf(method) + "()"));
    Stream<Getter> fields =
        owners.stream()
            .flatMap(owner -> Mirrors.instanceFieldsOf(owner).stream())
            .filter(field -> field.getSimpleName().contentEquals(name))
            .map(field -> new Getter(field, name));
    return Stream.concat(methods, fields)
        .filter(getter -> !Mirrors.is(getter.member, PRIVATE) && usable.test(getter.member))
        .findFirst();
  }

  /** Whether code that is generated beside {@code user} can use a member that is not private. */
  static boolean isReachable(Element member, Element user) {
    return Mirrors.is(member, PUBLIC) || Mirrors.inSamePackage(member, user);
  }

  /** The type of a field, or what a method returns, given the type of either. */
  static TypeMirror resultOf(TypeMirror memberType) {
    return memberType.getKind() == TypeKind.EXECUTABLE
        ? ((ExecutableType) memberType).getReturnType()
        : memberType;
  }

  private static boolean isPlainGetter(ExecutableElement method) {
    return method.getParameters().isEmpty()
        && !Mirrors.is(method, STATIC)
        && method.getReturnType().getKind() != TypeKind.VOID
        && Mirrors.checkedException(method).isEmpty();
  }
}
