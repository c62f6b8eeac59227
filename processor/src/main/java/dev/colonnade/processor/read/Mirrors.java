package dev.colonnade.processor.read;

import static javax.lang.model.element.Modifier.ABSTRACT;
import static javax.lang.model.element.Modifier.PRIVATE;
import static javax.lang.model.element.Modifier.PUBLIC;
import static javax.lang.model.element.Modifier.STATIC;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.TypeName;
import dev.colonnade.processor.model.Names;
import dev.colonnade.processor.model.Visibility;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.NestingKind;
import javax.lang.model.element.PackageElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.ArrayType;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.type.WildcardType;
import javax.lang.model.util.ElementFilter;
import org.jspecify.annotations.Nullable;

/** Questions about types and elements that need no compiler services. */
final class Mirrors {
  private Mirrors() {}

  /** The class or interface that a type names, if it names one. */
  static @Nullable TypeElement elementOf(TypeMirror type) {
    return type.getKind() == TypeKind.DECLARED
        ? (TypeElement) ((DeclaredType) type).asElement()
        : null;
  }

  static String nameOf(Element element) {
    return element.getSimpleName().toString();
  }

  /** A type as a person would write it. */
  static String brief(TypeMirror type) {
    return Names.brief(TypeName.get(type));
  }

  static boolean is(Element element, Modifier modifier) {
    return element.getModifiers().contains(modifier);
  }

  static boolean isRecord(TypeElement type) {
    return type.getKind() == ElementKind.RECORD;
  }

  static boolean isGeneric(TypeElement type) {
    return !type.getTypeParameters().isEmpty();
  }

  /** Whether {@code new} can make one without an enclosing instance. */
  static boolean isConcrete(TypeElement type) {
    return isRecord(type)
        || (type.getKind() == ElementKind.CLASS
            && !is(type, ABSTRACT)
            && (type.getNestingKind() == NestingKind.TOP_LEVEL || is(type, STATIC)));
  }

  static boolean isResolved(TypeMirror type) {
    return partsOf(type).noneMatch(part -> part.getKind() == TypeKind.ERROR);
  }

  /** The first type that is written in it and does not exist. */
  static Optional<TypeMirror> unresolvedIn(TypeMirror type) {
    return partsOf(type).filter(part -> part.getKind() == TypeKind.ERROR).findFirst();
  }

  static void requireResolved(TypeMirror type) {
    if (!isResolved(type)) {
      throw new Unresolved();
    }
  }

  /** How many types are written in it: 3 for {@code Map<String, Item>}. */
  static long sizeOf(TypeMirror type) {
    return partsOf(type).count();
  }

  /** A type, and all that is written inside it. */
  private static Stream<TypeMirror> partsOf(TypeMirror type) {
    Stream<? extends TypeMirror> inner =
        switch (type.getKind()) {
          case DECLARED -> ((DeclaredType) type).getTypeArguments().stream();
          case ARRAY -> Stream.of(((ArrayType) type).getComponentType());
          case WILDCARD ->
              Stream.concat(
                  Stream.ofNullable(((WildcardType) type).getExtendsBound()),
                  Stream.ofNullable(((WildcardType) type).getSuperBound()));
          default -> Stream.empty();
        };
    return Stream.concat(Stream.of(type), inner.flatMap(Mirrors::partsOf));
  }

  static Visibility visibilityOf(Element element) {
    Visibility visibility = Visibility.PUBLIC;
    for (Element at = element; at.getKind() != ElementKind.PACKAGE; at = enclosing(at)) {
      if (is(at, PRIVATE)) {
        return Visibility.PRIVATE;
      }
      if (!is(at, PUBLIC)) {
        visibility = Visibility.PACKAGE;
      }
    }
    return visibility;
  }

  static Element enclosing(Element element) {
    return Objects.requireNonNull(element.getEnclosingElement());
  }

  static PackageElement packageOf(Element element) {
    return element instanceof PackageElement found ? found : packageOf(enclosing(element));
  }

  static boolean inSamePackage(Element first, Element second) {
    return packageOf(first).getQualifiedName().contentEquals(packageOf(second).getQualifiedName());
  }

  /** Whether code that is generated beside {@code user} can write the type. */
  static boolean isNameable(TypeMirror type, Element user) {
    return partsOf(type)
        .allMatch(
            part -> {
              TypeElement element = elementOf(part);
              if (element == null) {
                return part.getKind() != TypeKind.TYPEVAR;
              }
              Visibility visibility = visibilityOf(element);
              return visibility == Visibility.PUBLIC
                  || (visibility == Visibility.PACKAGE && inSamePackage(element, user));
            });
  }

  /** A type and all that it extends or implements, nearest first, each once. */
  static Set<TypeElement> supertypesOf(TypeElement type) {
    Set<TypeElement> found = new LinkedHashSet<>(List.of(type));
    for (TypeMirror direct :
        Stream.concat(Stream.of(type.getSuperclass()), type.getInterfaces().stream()).toList()) {
      TypeElement element = elementOf(direct);
      if (element != null) {
        found.addAll(supertypesOf(element));
      }
    }
    return found;
  }

  static boolean isSubtype(TypeElement type, ClassName supertype) {
    return supertypesOf(type).stream()
        .anyMatch(each -> each.getQualifiedName().contentEquals(supertype.canonicalName()));
  }

  /** The types that are declared in a package or type, at any depth. */
  static Stream<TypeElement> typesIn(Collection<? extends Element> elements) {
    return ElementFilter.typesIn(elements).stream()
        .flatMap(type -> Stream.concat(Stream.of(type), typesIn(type.getEnclosedElements())));
  }

  static List<ExecutableElement> methodsOf(TypeElement type) {
    return ElementFilter.methodsIn(type.getEnclosedElements());
  }

  static List<ExecutableElement> constructorsOf(TypeElement type) {
    return ElementFilter.constructorsIn(type.getEnclosedElements());
  }

  static List<VariableElement> instanceFieldsOf(TypeElement type) {
    return ElementFilter.fieldsIn(type.getEnclosedElements()).stream()
        .filter(field -> !is(field, STATIC))
        .toList();
  }

  /** The erased types of some fields or parameters, for comparing signatures. */
  static List<TypeName> erasedTypes(List<? extends Element> variables) {
    return variables.stream()
        .map(variable -> Names.erase(TypeName.get(variable.asType())))
        .toList();
  }

  /** A method's name and erased parameter types. */
  static String signatureOf(ExecutableElement method) {
    return signatureOf(method, method.getParameters().stream().map(Element::asType).toList());
  }

  /** The same, where its parameters have these types. */
  static String signatureOf(ExecutableElement method, List<? extends TypeMirror> parameters) {
    return parameters.stream()
        .map(parameter -> Names.erase(TypeName.get(parameter)).toString())
        .collect(Collectors.joining(",", nameOf(method) + "(", ")"));
  }

  /** The first checked exception that a method or constructor declares. */
  static Optional<TypeMirror> checkedException(ExecutableElement method) {
    for (TypeMirror thrown : method.getThrownTypes()) {
      TypeElement type = elementOf(thrown);
      if (type != null
          && !isSubtype(type, ClassName.get(RuntimeException.class))
          && !isSubtype(type, ClassName.get(Error.class))) {
        return Optional.of(thrown);
      }
    }
    return Optional.empty();
  }

  /** Whether generated code in its package can make one from arguments of these types. */
  static boolean isConstructible(TypeElement type, List<TypeName> parameters) {
    return isConcrete(type)
        && constructorsOf(type).stream()
            .anyMatch(
                constructor ->
                    !is(constructor, PRIVATE)
                        && checkedException(constructor).isEmpty()
                        && erasedTypes(constructor.getParameters()).equals(parameters));
  }
}
