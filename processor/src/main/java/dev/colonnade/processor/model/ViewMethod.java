package dev.colonnade.processor.model;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * A method that views have for one field.
 *
 * @param isProperty whether it only calls its {@link #plain} twin, under the name that Kotlin wants
 */
public record ViewMethod(Role role, FieldPath path, boolean isProperty) {
  private static final List<String> OBJECT_METHODS =
      List.of(
          "clone()",
          "equals(java.lang.Object)",
          "finalize()",
          "getClass()",
          "hashCode()",
          "notify()",
          "notifyAll()",
          "toString()",
          "wait()",
          "wait(long)");

  /** What the method does. */
  public enum Role {
    GET,
    SET,
    ADD,
    /** Reads an entity field as its id, which needs no handle. */
    GET_ID
  }

  /** The methods of a value's views, in order. */
  public static List<ViewMethod> of(ComponentModel component) {
    List<ViewMethod> methods = new ArrayList<>();
    for (FieldPath path : component.data().paths()) {
      methods.add(new ViewMethod(Role.GET, path, false));
      methods.add(new ViewMethod(Role.SET, path, false));
      if (path.field().isNumber()) {
        methods.add(new ViewMethod(Role.ADD, path, false));
      }
    }
    // These give way to any field of the same name.
    Set<String> taken = new HashSet<>();
    methods.forEach(method -> taken.add(method.signature()));
    component.data().columns().stream()
        .filter(path -> path.field().kind() == Field.Kind.ENTITY)
        .map(path -> new ViewMethod(Role.GET_ID, path, false))
        .filter(method -> taken.add(method.signature()))
        .forEach(methods::add);
    if (component.hasProperties()) {
      methods.addAll(
          methods.stream()
              .filter(method -> method.role != Role.ADD)
              .map(method -> new ViewMethod(method.role, method.path, true))
              .filter(property -> !property.name().equals(property.plain().name()))
              .toList());
    }
    return methods;
  }

  /** The signatures that its views have whatever its fields are, in a new set. */
  public static Set<String> reservedSignatures(ComponentModel component) {
    Set<String> reserved = new HashSet<>(OBJECT_METHODS);
    reserved.addAll(
        List.of("get()", "set(" + component.type() + ")", "of(" + component.type() + ")"));
    return reserved;
  }

  /** The method that does the work. */
  public ViewMethod plain() {
    return new ViewMethod(role, path, false);
  }

  /** The method's name. */
  public String name() {
    if (isProperty) {
      return reads() ? Names.kotlinGetter(plain().name()) : Names.kotlinSetter(plain().name());
    }
    return switch (role) {
      case GET, SET -> path.methodName();
      case ADD -> "add" + Names.capitalize(path.methodName());
      case GET_ID -> path.methodName() + "Id";
    };
  }

  /** Whether it only reads, and so takes nothing. */
  public boolean reads() {
    return role == Role.GET || role == Role.GET_ID;
  }

  /** Its name and erased parameter type. */
  public String signature() {
    return name() + "(" + (reads() ? "" : Names.erase(path.field().type())) + ")";
  }
}
