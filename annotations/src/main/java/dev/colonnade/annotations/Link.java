package dev.colonnade.annotations;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Makes an {@code Entity} field of a component work like a foreign key. {@code Links} finds the
 * holders from their target, and the world cleans up after a target that is despawned.
 *
 * <pre>
 * &#64;Component record Target(&#64;Link(OnDespawn.REMOVE) Entity unit) {}
 * </pre>
 *
 * <p>The field must be a column: one of the component's own, or of a record that it flattens.
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target({ElementType.RECORD_COMPONENT, ElementType.FIELD, ElementType.METHOD})
public @interface Link {
  /** What happens to the holder when the entity in this field is despawned. */
  OnDespawn value() default OnDespawn.KEEP;
}
