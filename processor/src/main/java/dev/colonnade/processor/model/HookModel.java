package dev.colonnade.processor.model;

/** One hook on a component or family. */
public record HookModel(Kind kind, Signature signature, ComponentModel subject) {
  /** When it runs. The names are those of the runtime's {@code HookKind}. */
  public enum Kind {
    ADD,
    REPLACE,
    REMOVE
  }

  /** The variant that it watches: that of its parameter for the subject, or else empty. */
  public String variant() {
    return signature.components().stream()
        .filter(use -> !use.optional() && use.component().type().equals(subject.type()))
        .map(Binding.OfComponent::variant)
        .findFirst()
        .orElse("");
  }
}
