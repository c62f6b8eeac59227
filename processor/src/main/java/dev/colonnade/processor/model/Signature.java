package dev.colonnade.processor.model;

import java.util.List;

/**
 * A method or constructor that generated code calls.
 *
 * @param name as the user wrote it; that of an internal Kotlin function is longer in Java
 * @param overloaded whether a call must give its arguments their exact types to reach it
 */
public record Signature(
    Site site, String name, Receiver receiver, boolean overloaded, List<Parameter> parameters) {
  /** What it is called on. */
  public enum Receiver {
    NONE,
    /** A Kotlin object in which nothing can change. */
    STATELESS_OBJECT,
    INSTANCE
  }

  /** Whether it is called without an instance. */
  public boolean isStatic() {
    return receiver == Receiver.NONE;
  }

  /** Whether it may read and write the fields of an instance. */
  public boolean usesState() {
    return receiver == Receiver.INSTANCE;
  }

  /** The name by which Java calls the method. */
  public String javaName() {
    return site.member();
  }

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
