package dev.colonnade.annotations;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Runs the system at most once per step, whenever an interval of its schedule's time has passed.
 * Its {@code Time.delta()} is the time since it last ran.
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.METHOD)
public @interface Every {
  /** The interval, above zero. */
  double seconds();

  /**
   * Stops the timer while the system is switched off or its {@link RunIf} condition is false, so
   * that the pause is left out of {@code Time.delta()}. The condition is then asked in every step,
   * and not only when the system is due.
   */
  boolean pauses() default false;
}
