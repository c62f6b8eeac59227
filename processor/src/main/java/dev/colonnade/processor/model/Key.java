package dev.colonnade.processor.model;

import com.palantir.javapoet.ClassName;
import org.jspecify.annotations.Nullable;

/**
 * Identifies a component, a variant or a family.
 *
 * @param variant empty for the component itself
 * @param family the family that it is a member of; a variant belongs to none
 */
public record Key(ClassName type, String variant, @Nullable ClassName family) {
  /** The key of a component or family. */
  public static Key of(ComponentModel component) {
    return of(component, "");
  }

  /** The key of a variant. */
  public static Key of(ComponentModel component, String variant) {
    return new Key(component.type(), variant, variant.isEmpty() ? component.family() : null);
  }

  /** Whether an entity that has this also has {@code other}: it is the same, or its family. */
  public boolean implies(Key other) {
    return equals(other) || other.type.equals(family);
  }

  /** Whether they are different members of one family, which no entity has together. */
  public boolean excludes(Key other) {
    return family != null && family.equals(other.family) && !equals(other);
  }

  /** The name for a person, like {@code Greeting#cs}. */
  public String label() {
    return type.simpleName() + (variant.isEmpty() ? "" : "#" + variant);
  }
}
