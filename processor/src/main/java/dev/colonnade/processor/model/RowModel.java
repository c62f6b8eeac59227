package dev.colonnade.processor.model;

import com.palantir.javapoet.ClassName;
import java.util.List;

/** A {@code @Row} record, whose fields bind as the parameters of a system do. */
public record RowModel(ClassName type, Signature signature, Filters filters)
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
