package dev.colonnade.annotations;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Marks a system that runs once per matching entity. Parameters bind by type, and the processor
 * writes one loop for the method.
 *
 * <pre>
 * &#64;ForEach static void move(MutablePosition p, Velocity v, Time time) {
 *   p.addX(v.dx() * time.delta());
 * }
 * </pre>
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.METHOD)
public @interface ForEach {
  /**
   * Splits the work over the world's threads. The method must be static, and may write only its own
   * entity's components, late commands and events. It is not split if it takes a mutable parent or
   * reads mutable events without {@link Read}.
   */
  boolean parallel() default false;
}
