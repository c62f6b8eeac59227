package dev.colonnade.processor.model;

import com.palantir.javapoet.ArrayTypeName;
import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;

/** How generated names are formed. None depends on the locale. */
public final class Names {
  private Names() {}

  /**
   * The class beside {@code Outer.Inner} that holds its code in a role: {@code Outer_Inner_Role}.
   */
  public static ClassName companion(ClassName type, String role) {
    return ClassName.get(type.packageName(), String.join("_", type.simpleNames()) + "_" + role);
  }

  /** The name with its first letter in upper case. */
  public static String capitalize(String name) {
    int first = name.codePointAt(0);
    return Character.toString(Character.toUpperCase(first))
        + name.substring(Character.charCount(first));
  }

  /** The name with its first letter in lower case. */
  public static String decapitalize(String name) {
    int first = name.codePointAt(0);
    return Character.toString(Character.toLowerCase(first))
        + name.substring(Character.charCount(first));
  }

  /** The getter of a Kotlin property: {@code getX} for {@code x}, and {@code isOn} for itself. */
  public static String kotlinGetter(String property) {
    return startsWithIs(property) ? property : "get" + capitalizeAscii(property);
  }

  /** The setter of a Kotlin property: {@code setX}, and {@code setOn} for {@code isOn}. */
  public static String kotlinSetter(String property) {
    return "set" + (startsWithIs(property) ? property.substring(2) : capitalizeAscii(property));
  }

  private static boolean startsWithIs(String property) {
    return property.matches("is[^a-z].*");
  }

  private static String capitalizeAscii(String name) {
    return name.charAt(0) < 128 ? capitalize(name) : name;
  }

  /** A type as a person would write it, without packages or enclosing types. */
  public static String brief(TypeName type) {
    return type.toString().replaceAll("(\\p{javaJavaIdentifierPart}+\\.)+", "");
  }

  /** The type without its type arguments. */
  public static TypeName erase(TypeName type) {
    if (type instanceof ArrayTypeName array) {
      return ArrayTypeName.of(erase(array.componentType()));
    }
    return type instanceof ParameterizedTypeName generic ? generic.rawType() : type;
  }
}
