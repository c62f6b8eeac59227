package dev.colonnade.annotations;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Matches only entities that have none of these components. It goes on a system, on a row, or on an
 * {@code Index}, {@code Links} or {@code Nearby} parameter.
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target({ElementType.METHOD, ElementType.TYPE, ElementType.PARAMETER})
public @interface Without {
  /** Component classes or {@link Exclusive} interfaces. */
  Class<?>[] value();
}
