package dev.colonnade.processor.read;

import static javax.lang.model.element.Modifier.FINAL;
import static javax.lang.model.element.Modifier.PRIVATE;
import static javax.lang.model.element.Modifier.STATIC;
import static javax.lang.model.element.Modifier.TRANSIENT;

import com.palantir.javapoet.TypeName;
import dev.colonnade.processor.model.Names;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javax.lang.model.SourceVersion;
import javax.lang.model.element.Element;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.ElementFilter;

/** Decides whether a Kotlin data class or object is a value, and finds its members in Java. */
final class DataClasses {
  /**
   * What keeps a class from being a value.
   *
   * @param reason follows "it"
   * @param isDeliberate whether it is how Kotlin declares a mutable class, and so is no mistake
   */
  record Obstacle(String reason, String fix, boolean isDeliberate) {}

  private DataClasses() {}

  /** Empty for a value, and for a kind of class that nobody would take for one. */
  static Optional<Obstacle> obstacleIn(TypeElement type, KotlinClass kotlin) {
    return switch (kotlin.kind()) {
      case DATA_CLASS ->
          varInConstructor(type, kotlin)
              .or(() -> outOfReach(type, kotlin))
              .or(() -> stateBesideConstructor(type, kotlin));
      case OBJECT, DATA_OBJECT ->
          stateOfObject(type)
              .filter(field -> !Mirrors.is(field, FINAL))
              .findFirst()
              .map(
                  field ->
                      new Obstacle(
                          "is an object with the var '" + propertyOf(field) + "'",
                          "Move that state to a class",
                          kotlin.kind() == KotlinClass.Kind.OBJECT));
      case VALUE_CLASS ->
          mistake("is a value class, which Java cannot use", "Make it a data class");
      case COMPANION, FILE, SYNTHETIC, OTHER -> Optional.empty();
    };
  }

  /** The fields that hold the properties of an object, its superclasses' included. */
  static Stream<VariableElement> stateOfObject(TypeElement type) {
    return Stream.concat(
            ElementFilter.fieldsIn(type.getEnclosedElements()).stream(), inheritedFields(type))
        // The compiler and its plug-ins start the names of their own fields with a dollar.
        .filter(field -> !Mirrors.nameOf(field).matches("INSTANCE|\\$.*"));
  }

  /** The fields of each instance of a class, its superclasses' included. */
  static Stream<VariableElement> stateOf(TypeElement type) {
    return Stream.concat(Mirrors.instanceFieldsOf(type).stream(), inheritedFields(type));
  }

  /** The type of the property, if a field is the delegate of one that is {@code by lazy}. */
  static Optional<TypeMirror> typeOfLazy(VariableElement field) {
    TypeElement delegate = Mirrors.elementOf(field.asType());
    if (delegate == null || !delegate.getQualifiedName().contentEquals("kotlin.Lazy")) {
      return Optional.empty();
    }
    return method((TypeElement) Mirrors.enclosing(field), Names.kotlinGetter(propertyOf(field)))
        .map(getter -> Getter.resultOf(getter.member().asType()));
  }

  /** The obstacle that an object's field is, if what it refers to may change. */
  static Obstacle mutableVal(VariableElement field, KotlinClass object) {
    return new Obstacle(
        "is an object whose property '" + propertyOf(field) + "' may hold mutable state",
        "Move that state to a class, or if it never changes, mark its field @Transient",
        object.kind() == KotlinClass.Kind.OBJECT);
  }

  /** The properties of a data class that is a value, with the annotations of all their parts. */
  static List<Variable> propertiesOf(TypeElement type, KotlinClass kotlin) {
    ExecutableElement constructor = constructorOf(type, kotlin).orElseThrow();
    List<Variable> variables = new ArrayList<>();
    for (String name : kotlin.properties()) {
      VariableElement field = fieldOf(type, name).orElseThrow();
      List<Element> parts =
          List.of(
              field,
              getterOf(type, kotlin, name).orElseThrow().member(),
              constructor.getParameters().get(variables.size()));
      variables.add(
          new Variable(
              Sites.of(type).field(name), name, field.asType(), KnownAnnotations.onAny(parts)));
    }
    return variables;
  }

  /** Goes by name where it can, so that a library's swapped properties are still told apart. */
  static Optional<Getter> getterOf(TypeElement type, KotlinClass kotlin, String property) {
    Optional<Getter> exposed =
        fieldOf(type, property)
            .filter(field -> !Mirrors.is(field, PRIVATE))
            .map(field -> new Getter(field, property));
    boolean isJvmRecord =
        Mirrors.isRecord(type) || KnownAnnotations.on(type).has(KnownAnnotation.JVM_RECORD);
    return exposed
        .or(() -> method(type, isJvmRecord ? property : Names.kotlinGetter(property)))
        .or(() -> method(type, "component" + (kotlin.properties().indexOf(property) + 1)));
  }

  /** A member's name without the module's, which Kotlin appends to one that is internal. */
  static String withoutModule(Element member) {
    return Mirrors.nameOf(member).replaceFirst("(?<=.)\\$.*", "");
  }

  /** A method that takes nothing and that Java can call, even if it is internal. */
  static Optional<Getter> method(TypeElement type, String name) {
    return Mirrors.methodsOf(type).stream()
        .filter(method -> method.getParameters().isEmpty() && withoutModule(method).equals(name))
        .filter(method -> !Mirrors.is(method, PRIVATE) && !Mirrors.is(method, STATIC))
        .findFirst()
        .map(method -> new Getter(method, Mirrors.nameOf(method) + "()"));
  }

  private static Optional<Obstacle> varInConstructor(TypeElement type, KotlinClass kotlin) {
    return kotlin.properties().stream()
        .filter(name -> fieldOf(type, name).filter(field -> !Mirrors.is(field, FINAL)).isPresent())
        .findFirst()
        .map(name -> new Obstacle("has the var '" + name + "'", "Make it a val", true));
  }

  private static Optional<Obstacle> outOfReach(TypeElement type, KotlinClass kotlin) {
    for (String name : kotlin.properties()) {
      if (!SourceVersion.isName(name) || fieldOf(type, name).isEmpty()) {
        return mistake(
            "has the property '" + name + "', whose name Java does not allow",
            "Rename the property");
      }
    }
    if (constructorOf(type, kotlin).isEmpty()) {
      return mistake(
          "has a constructor that is private, or that takes a value class such as UInt",
          "Make the constructor public or internal, and use a primitive or a data class in place"
              + " of a value class");
    }
    return kotlin.properties().stream()
        .filter(name -> getterOf(type, kotlin, name).isEmpty())
        .findFirst()
        .flatMap(
            name ->
                mistake("has the private property '" + name + "'", "Make it public or internal"));
  }

  /** A constant that a superclass is given, as in a sealed class, is given again to each copy. */
  private static Optional<Obstacle> stateBesideConstructor(TypeElement type, KotlinClass kotlin) {
    return Stream.concat(
            Mirrors.instanceFieldsOf(type).stream()
                .filter(field -> !kotlin.properties().contains(Mirrors.nameOf(field))),
            inheritedFields(type)
                .filter(
                    field ->
                        !Mirrors.is(field, FINAL)
                            || (!kotlin.properties().contains(Mirrors.nameOf(field))
                                && Dialect.JAVA.mayBeMutable(field.asType()))))
        .filter(field -> !Mirrors.is(field, TRANSIENT))
        .findFirst()
        .flatMap(
            field ->
                mistake(
                    "stores '"
                        + propertyOf(field)
                        + "' outside its constructor's properties, so a copy would lose it",
                    "Move it to the constructor, compute it in a getter, or mark its field"
                        + " @Transient"));
  }

  private static Optional<ExecutableElement> constructorOf(TypeElement type, KotlinClass kotlin) {
    List<TypeName> expected =
        Mirrors.erasedTypes(
            kotlin.properties().stream().flatMap(name -> fieldOf(type, name).stream()).toList());
    return Mirrors.constructorsOf(type).stream()
        .filter(each -> Mirrors.erasedTypes(each.getParameters()).equals(expected))
        .filter(each -> !Mirrors.is(each, PRIVATE))
        .findFirst();
  }

  private static Optional<VariableElement> fieldOf(TypeElement type, String name) {
    return Mirrors.instanceFieldsOf(type).stream()
        .filter(field -> field.getSimpleName().contentEquals(name))
        .findFirst();
  }

  private static Stream<VariableElement> inheritedFields(TypeElement type) {
    return Mirrors.supertypesOf(type).stream()
        .skip(1)
        .flatMap(parent -> Mirrors.instanceFieldsOf(parent).stream());
  }

  private static String propertyOf(VariableElement field) {
    return Mirrors.nameOf(field).replace("$delegate", "");
  }

  private static Optional<Obstacle> mistake(String reason, String fix) {
    return Optional.of(new Obstacle(reason, fix, false));
  }
}
