package dev.colonnade.annotations;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Matches only entities on which all of these components changed since the system last ran, its own
 * in-place writes aside. It counts as a read, and works in systems only.
 *
 * <p>Adding, {@code set} and a setter are changes; taking a mutable view is not. Writable columns
 * change the whole chunk. A by-reference component changes only by {@code set}.
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target({ElementType.METHOD, ElementType.TYPE})
public @interface Changed {
  /** Component classes or {@link Exclusive} interfaces. */
  Class<?>[] value();
}
