package dev.colonnade.processor.model;

import com.palantir.javapoet.TypeName;
import java.util.List;

/**
 * One field of a value.
 *
 * @param accessor what reads it from its owner, like {@code x()}, {@code getX()} or {@code x}
 * @param fields its own fields, if it is flattened
 */
public record Field(
    String name,
    String accessor,
    TypeName type,
    Kind kind,
    List<Field> fields,
    List<String> formerNames,
    Nullness nullness) {
  /** What Kotlin's type says of null. */
  public enum Nullness {
    UNSPECIFIED,
    NULLABLE,
    NON_NULL
  }

  /** How a field is stored. */
  public enum Kind {
    PRIMITIVE,
    ENTITY,
    REFERENCE,
    FLATTENED
  }

  /** Whether views can add to it. */
  public boolean isNumber() {
    return kind == Kind.PRIMITIVE && !type.equals(TypeName.BOOLEAN) && !type.equals(TypeName.CHAR);
  }

  /** Whether its columns have no way to hold null. */
  public boolean refusesNull() {
    return kind == Kind.ENTITY || kind == Kind.FLATTENED;
  }

  /** The element type of its column. */
  public TypeName storedType() {
    return kind == Kind.ENTITY ? TypeName.LONG : type;
  }
}
