package dev.colonnade.processor.model;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.TypeName;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A record, plain class or sealed type inside a field.
 *
 * @param key the type with its arguments
 * @param isSingleton whether it is a Kotlin {@code object}
 * @param defaultValue a record's {@code @Default}
 */
public record Composite(
    String key,
    Kind kind,
    ClassName type,
    boolean isSingleton,
    List<Property> properties,
    List<Member> members,
    Contents.@Nullable DefaultValue defaultValue) {
  /** Which of the three it is. */
  public enum Kind {
    RECORD,
    PLAIN_CLASS,
    SEALED
  }

  /**
   * One field of a record or plain class.
   *
   * @param type what the raw owner takes for it
   * @param getter what reads it from its owner, like {@code x()}, {@code getX()} or {@code x}
   * @param setter the method that sets it; empty if the field itself is assigned, and null if it is
   *     final
   * @param nullable whether its Kotlin type says so
   */
  public record Property(
      String name,
      TypeName type,
      SchemaModel schema,
      String getter,
      @Nullable String setter,
      List<String> formerNames,
      boolean byReference,
      boolean nullable) {}

  /** One type that a sealed type permits, with its name in files. */
  public record Member(String name, SchemaModel schema, List<String> formerNames) {}
}
