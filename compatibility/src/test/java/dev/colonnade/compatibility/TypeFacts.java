package dev.colonnade.compatibility;

import static java.util.stream.Collectors.joining;

import com.google.common.reflect.TypeToken;
import java.lang.annotation.ElementType;
import java.lang.annotation.Repeatable;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;
import java.lang.reflect.Constructor;
import java.lang.reflect.Executable;
import java.lang.reflect.Field;
import java.lang.reflect.Member;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.Type;
import java.lang.reflect.TypeVariable;
import java.util.Arrays;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * Says what users can rely on in one type, as short facts. They are worded so that a compatible
 * change only adds facts, or drops one that starts with {@link #REQUIRES}.
 */
final class TypeFacts {
  /** Starts a fact that binds users: a method to implement, or an annotation element to give. */
  static final String REQUIRES = "requires ";

  private final Class<?> type;
  private final SortedSet<String> facts = new TreeSet<>();

  private TypeFacts(Class<?> type) {
    this.type = type;
  }

  static SortedSet<String> of(Class<?> type) {
    TypeFacts reader = new TypeFacts(type);
    if (type.isAnnotation()) {
      reader.addAnnotation();
    } else {
      reader.addKind();
      reader.addMembers();
      reader.addRequirements();
    }
    return reader.facts;
  }

  /** Whether code in another package can name the type. */
  static boolean isVisible(Class<?> type) {
    Class<?> outer = type.getEnclosingClass();
    return isVisible(type.getModifiers()) && (outer == null || isVisible(outer));
  }

  private static boolean isVisible(int modifiers) {
    return Modifier.isPublic(modifiers) || Modifier.isProtected(modifiers);
  }

  private void addAnnotation() {
    Retention retention = type.getAnnotation(Retention.class);
    facts.add(
        "is an annotation with retention "
            + (retention == null ? RetentionPolicy.CLASS : retention.value()));
    Target target = type.getAnnotation(Target.class);
    for (ElementType place : target == null ? ElementType.values() : target.value()) {
      facts.add("targets " + place);
    }
    if (type.isAnnotationPresent(Repeatable.class)) {
      facts.add("is repeatable in " + type.getAnnotation(Repeatable.class).value().getName());
    }
    for (Method element : type.getDeclaredMethods()) {
      facts.add("element " + signature(element));
      Object value = element.getDefaultValue();
      String name = element.getName();
      facts.add(value == null ? REQUIRES + name : "default " + name + " = " + literal(value));
    }
  }

  private static String literal(Object value) {
    // Wrapping lets one call print an array of any type.
    String wrapped = Arrays.deepToString(new Object[] {value});
    return value instanceof String
        ? "\"" + value + "\""
        : wrapped.substring(1, wrapped.length() - 1);
  }

  private void addKind() {
    String kind = type.isInterface() ? "is an interface" : "is a class";
    facts.add((kind + " " + typeParameters(type.getTypeParameters())).strip());
    if (type.isRecord()) {
      facts.add("is a record of (" + join(type.getRecordComponents(), c -> c.getName()) + ")");
    }
    if (isOpen()) {
      facts.add("is open to subtypes");
    }
    for (TypeToken<?> supertype : TypeToken.of(type).getTypes()) {
      Class<?> raw = supertype.getRawType();
      if (raw != type && raw != Object.class && isVisible(raw)) {
        facts.add("extends " + supertype.getType().getTypeName());
      }
    }
  }

  private void addMembers() {
    boolean isAbstract = Modifier.isAbstract(type.getModifiers());
    for (Constructor<?> constructor : type.getDeclaredConstructors()) {
      addMember(isAbstract ? "constructor for subclasses" : "constructor", constructor);
    }
    for (Class<?> owner : TypeToken.of(type).getTypes().rawTypes()) {
      // What is inherited from the JDK varies with its version, and follows from "extends".
      if (!owner.getName().startsWith("java.")) {
        Stream.of(owner.getDeclaredFields()).forEach(field -> addMember("field", field));
        Stream.of(owner.getDeclaredMethods())
            .filter(method -> owner == type || !(owner.isInterface() && isStatic(method)))
            .filter(method -> !isDeclaredByObject(method))
            .forEach(method -> addMember("method", method));
      }
    }
  }

  private void addMember(String kind, Member member) {
    int modifiers = member.getModifiers();
    if (member.isSynthetic() || !isVisible(modifiers)) {
      return;
    }
    String name =
        member instanceof Field field
            ? field.getGenericType().getTypeName() + " " + field.getName()
            : signature((Executable) member);
    String access = Modifier.isProtected(modifiers) ? "protected " : "";
    facts.add(kind + " " + access + (isStatic(member) ? "static " : "") + name);
    if (!Modifier.isFinal(modifiers)) {
      if (member instanceof Field) {
        facts.add("lets users assign " + name);
      } else if (member instanceof Method && isOpen() && !type.isInterface() && !isStatic(member)) {
        facts.add("lets subclasses override " + name);
      }
    }
  }

  private void addRequirements() {
    if (isOpen()) {
      Stream.concat(Stream.of(type.getMethods()), Stream.of(type.getDeclaredMethods()))
          .filter(method -> Modifier.isAbstract(method.getModifiers()))
          .filter(method -> !isDeclaredByObject(method))
          .forEach(method -> facts.add(REQUIRES + method.getName() + parameters(method)));
    }
  }

  private boolean isOpen() {
    return !Modifier.isFinal(type.getModifiers())
        && !type.isSealed()
        && (type.isInterface()
            || Stream.of(type.getDeclaredConstructors())
                .anyMatch(constructor -> isVisible(constructor.getModifiers())));
  }

  private static boolean isStatic(Member member) {
    return Modifier.isStatic(member.getModifiers());
  }

  private static boolean isDeclaredByObject(Method method) {
    return Stream.of(Object.class.getMethods())
        .anyMatch(
            own ->
                own.getName().equals(method.getName())
                    && Arrays.equals(own.getParameterTypes(), method.getParameterTypes()));
  }

  private static String signature(Executable member) {
    String name =
        member instanceof Method method
            ? method.getGenericReturnType().getTypeName() + " " + method.getName()
            : "";
    String thrown = join(member.getGenericExceptionTypes(), Type::getTypeName);
    return (typeParameters(member.getTypeParameters()) + " " + name).strip()
        + parameters(member)
        + (thrown.isEmpty() ? "" : " throws " + thrown);
  }

  private static String parameters(Executable member) {
    String list = join(member.getGenericParameterTypes(), Type::getTypeName);
    return "(" + (member.isVarArgs() ? list.replaceFirst("\\[]$", "...") : list) + ")";
  }

  private static String typeParameters(TypeVariable<?>[] variables) {
    return variables.length == 0 ? "" : "<" + join(variables, TypeFacts::withBounds) + ">";
  }

  private static String withBounds(TypeVariable<?> variable) {
    String bounds = Stream.of(variable.getBounds()).map(Type::getTypeName).collect(joining(" & "));
    return variable.getName() + (bounds.equals("java.lang.Object") ? "" : " extends " + bounds);
  }

  private static <T> String join(T[] items, Function<T, String> text) {
    return Stream.of(items).map(text).collect(joining(", "));
  }
}
