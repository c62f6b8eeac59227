package dev.colonnade.annotations;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Skips the system in steps where a condition is false. A skipped system misses the events that
 * were waiting for it, but no changes.
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.METHOD)
public @interface RunIf {
  /**
   * The name of a non-private boolean method that the class declares or inherits. It may take
   * resources and {@code Time}.
   */
  String value();
}
