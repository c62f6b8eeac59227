package dev.colonnade.annotations;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Marks a system that runs once per matching chunk, on its arrays.
 *
 * <pre>
 * &#64;ForEachChunk static void fall(Chunk chunk, PositionColumns p) {
 *   float[] y = p.y();
 *   for (int row = 0; row &lt; chunk.size(); row++) y[row] -= 1;
 * }
 * </pre>
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.METHOD)
public @interface ForEachChunk {
  /**
   * Splits the work over the world's threads. The method must be static, and may write only its own
   * entity's components, late commands and events.
   */
  boolean parallel() default false;
}
