package dev.colonnade.processor.model;

import com.palantir.javapoet.ClassName;
import java.util.List;
import java.util.stream.Stream;

/**
 * A class with systems or hooks, each in source order.
 *
 * @param order the name and erased parameter types of each of those methods
 * @param constructible whether generated code can make an instance without arguments
 */
public record SystemClassModel(
    ClassName type,
    List<SystemModel> systems,
    List<HookModel> hooks,
    List<String> order,
    boolean mainThread,
    boolean constructible)
    implements Declaration {
  /** {@code Motion_Systems}, for {@code Motion}. */
  public static ClassName companionOf(ClassName type) {
    return Names.companion(type, "Systems");
  }

  @Override
  public List<ClassName> generatedTypes() {
    return List.of(companion());
  }

  /** {@code Motion_Systems}. */
  public ClassName companion() {
    return companionOf(type);
  }

  /** Every method of the class that generated code calls. */
  public List<Signature> calls() {
    return Stream.concat(
            systems.stream().flatMap(system -> system.calls().stream()),
            hooks.stream().map(HookModel::signature))
        .toList();
  }
}
