package dev.colonnade.annotations;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Names the fields of a component that are a position, so that {@code Nearby} can find entities by
 * it. It costs nothing until a system or a call asks for that.
 *
 * <pre>
 * &#64;Component &#64;Spatial(cell = 16, fields = {"x", "y"}) record Position(float x, float y) {}
 * </pre>
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.TYPE)
public @interface Spatial {
  /**
   * The side of one cell of the grid. It decides only the speed, which is best when it is about the
   * usual radius of a search.
   */
  double cell();

  /**
   * Two or three fields of primitive number types. One of a nested record is like {@code "at.x"}.
   */
  String[] fields();
}
