package dev.colonnade.annotations;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Marks data that entities can have.
 *
 * <p>A record is a value: each field becomes one array per chunk, and a record without fields is a
 * tag. Any other class, an enum, or a record marked {@link ByReference} is stored by reference.
 * With the processor option {@code colonnade.kotlin=true}, a Kotlin data class of {@code val}s
 * counts as a record, here and for every other annotation, and a {@code data object} as one without
 * fields.
 *
 * <pre>
 * &#64;Component record Position(float x, float y) {}
 * </pre>
 *
 * <p>For this value the processor writes, in its package and with its visibility:
 *
 * <ul>
 *   <li>{@code PositionView}, which reads in place: {@code x()}, and {@code get()} for a copy;
 *   <li>{@code MutablePosition}, which also writes: {@code x(float)}, {@code addX(float)}, {@code
 *       set(Position)};
 *   <li>{@code PositionColumns}, the arrays of one chunk: {@code float[] x()}.
 * </ul>
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.TYPE)
public @interface Component {
  /** The name in saved files, which also orders iteration. The default is the simple name. */
  String name() default "";

  /** What stands for the simple name in generated types, where two would otherwise clash. */
  String generatedName() default "";

  /**
   * Stores a class as a value. It needs final fields and a constructor that takes them in order.
   */
  boolean flatten() default false;

  /** Removes the component after the first step of a schedule that names it. */
  boolean oneFrame() default false;

  /**
   * For a component that comes and goes often. Adding or removing it moves no row and makes no
   * archetype; in return, a system that requires it visits its entities one by one. A {@link
   * ForEachChunk} system cannot take or filter on it, and the members of a family must agree. The
   * flag is in no file or checksum, so it can change between versions of a game.
   */
  boolean sparse() default false;

  /** False keeps the component out of files and checksums; snapshots hold it by reference. */
  boolean saved() default true;
}
