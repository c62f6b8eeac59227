package dev.colonnade.annotations;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Marks a method of an {@link Ecs} interface that runs systems. It returns {@code void} and takes
 * {@code float delta} or nothing.
 *
 * <pre>
 * &#64;Schedule(value = {Input.class, Motion.class}, fixedHz = 60) void simulate(float delta);
 * </pre>
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.METHOD)
public @interface Schedule {
  /** The system classes, in order. Within a class, systems run in source order. */
  Class<?>[] value();

  /**
   * Steps per second. A call with a delta then runs the whole steps that are due, and a call
   * without one runs exactly one. With 0, each call is one step of its own delta.
   */
  double fixedHz() default 0;

  /** The most fixed steps in one call. Time beyond them is dropped. */
  int maxSteps() default 8;
}
