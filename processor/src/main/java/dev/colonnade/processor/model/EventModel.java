package dev.colonnade.processor.model;

import com.palantir.javapoet.ClassName;
import java.util.List;

/**
 * An {@code @Event} record.
 *
 * @param mutable whether holding an event is enough to change it
 */
public record EventModel(DataModel data, boolean mutable) implements Declaration {
  @Override
  public ClassName type() {
    return data.type();
  }

  @Override
  public List<ClassName> generatedTypes() {
    return List.of(companion());
  }

  /** {@code Hit_Event}. */
  public ClassName companion() {
    return Names.companion(type(), "Event");
  }
}
