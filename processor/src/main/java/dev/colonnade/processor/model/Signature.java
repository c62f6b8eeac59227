package dev.colonnade.processor.model;

import java.util.List;

/**
 * A method or constructor that generated code calls.
 *
 * @param overloaded whether a call must give its arguments their exact types to reach it
 */
public record Signature(
    Site site, String name, boolean isStatic, boolean overloaded, List<Parameter> parameters) {
  /** Whether some parameter receives this. */
  public boolean takes(Binding.Builtin builtin) {
    return parameters.stream().anyMatch(parameter -> parameter.binding().equals(builtin));
  }

  /** The components that it takes, of the entity and of its parent. */
  public List<Binding.OfComponent> components() {
    return bindings(Binding.OfComponent.class);
  }

  /** Its bindings of one kind, in order. */
  public <B extends Binding> List<B> bindings(Class<B> kind) {
    return parameters.stream()
        .map(Parameter::binding)
        .filter(kind::isInstance)
        .map(kind::cast)
        .toList();
  }
}
