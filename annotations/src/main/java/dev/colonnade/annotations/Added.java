package dev.colonnade.annotations;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Matches only entities that gained all of these components since the system last ran. It counts as
 * a read, and works in systems only.
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target({ElementType.METHOD, ElementType.TYPE})
public @interface Added {
  /** Component classes or {@link Exclusive} interfaces. */
  Class<?>[] value();
}
