package dev.colonnade.processor.model;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** A method that views have for one field. */
public record ViewMethod(Role role, FieldPath path) {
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
      methods.add(new ViewMethod(Role.GET, path));
      methods.add(new ViewMethod(Role.SET, path));
      if (path.field().isNumber()) {
        methods.add(new ViewMethod(Role.ADD, path));
      }
    }
    // These give way to any field of the same name.
    Set<String> taken = new HashSet<>();
    methods.forEach(method -> taken.add(method.signature()));
    component.data().columns().stream()
        .filter(path -> path.field().kind() == Field.Kind.ENTITY)
        .map(path -> new ViewMethod(Role.GET_ID, path))
        .filter(method -> taken.add(method.signature()))
        .forEach(methods::add);
    return methods;
  }

  /** The signatures that its views have whatever its fields are, in a new set. */
  public static Set<String> reservedSignatures(ComponentModel component) {
    Set<String> reserved = new HashSet<>(OBJECT_METHODS);
    reserved.addAll(
        List.of("get()", "set(" + component.type() + ")", "of(" + component.type() + ")"));
    return reserved;
  }

  /** The method's name. */
  public String name() {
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
