package dev.colonnade.processor.model;

import com.palantir.javapoet.ClassName;
import java.util.List;

/**
 * A {@code @Row}. The fields of a record, or the methods of an interface, bind as parameters do.
 */
public record RowModel(ClassName type, boolean isInterface, Signature signature, Filters filters)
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
