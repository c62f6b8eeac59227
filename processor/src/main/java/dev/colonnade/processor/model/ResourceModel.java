package dev.colonnade.processor.model;

import com.palantir.javapoet.ClassName;
import java.util.List;

/**
 * A type annotated {@code @Resource}.
 *
 * @param creation how generated code gets one, if it can
 */
public record ResourceModel(DataModel data, Creation creation) implements Declaration {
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
