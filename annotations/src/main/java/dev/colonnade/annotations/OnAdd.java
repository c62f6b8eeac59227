package dev.colonnade.annotations;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Marks a hook that runs after an entity gains a component.
 *
 * <p>A hook may take the entity, the component, other components as {@link Maybe}, resources,
 * lookups, event writers, {@code Commands} and the {@code Cause}. It runs on the calling thread,
 * whatever is disabled.
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.METHOD)
public @interface OnAdd {
  /** The component class or {@link Exclusive} interface. */
  Class<?> value();
}
