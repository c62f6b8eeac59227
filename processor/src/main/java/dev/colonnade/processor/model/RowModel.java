package dev.colonnade.processor.model;

import com.palantir.javapoet.ClassName;
import java.util.List;

/**
 * A {@code @Row}. The fields of a record, or the methods of an interface, bind as parameters do.
 *
 * @param constants the simple names that are fields inside an implementation of the interface
 * @param memberTypes the simple names that are its member types there
 */
public record RowModel(
    ClassName type,
    boolean isInterface,
    Signature signature,
    Filters filters,
    List<String> constants,
    List<String> memberTypes)
    implements Declaration {
  @Override
  public List<ClassName> generatedTypes() {
    return List.of(companion());
  }

  /** {@code Victim_Row}. */
  public ClassName companion() {
    return Names.companion(type, "Row");
  }

  /** The entities that it can match. */
  public Match match() {
    return Match.of(signature, filters);
  }
}
