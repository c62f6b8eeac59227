package dev.colonnade.processor.model;

import com.palantir.javapoet.ClassName;
import java.util.List;

/**
 * A type annotated {@code @Resource}.
 *
 * @param constructible whether generated code can make one without arguments
 */
public record ResourceModel(DataModel data, boolean constructible) implements Declaration {
  @Override
  public ClassName type() {
    return data.type();
  }

  @Override
  public List<ClassName> generatedTypes() {
    return List.of(companion());
  }

  /** {@code Score_Resource}. */
  public ClassName companion() {
    return Names.companion(type(), "Resource");
  }
}
