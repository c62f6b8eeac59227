package dev.colonnade.annotations;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Repeatable;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Orders the entities of a {@link ForEach} system or a {@link Row}. Repeat it to break ties; those
 * that remain go by entity index, so they keep their order as other entities come and go. Sorting
 * takes about linear time when little has moved since the last step.
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target({ElementType.METHOD, ElementType.TYPE})
@Repeatable(SortedBy.Keys.class)
public @interface SortedBy {
  /** The component that holds the key. Entities without it do not match. */
  Class<?> component();

  /**
   * The key, such as {@code "layer"} or {@code "pos.y"}. Without it the component must be {@link
   * Comparable}.
   */
  String field() default "";

  /** Visits the largest key first. */
  boolean descending() default false;

  /** Holds repeated {@link SortedBy} annotations. */
  @Documented
  @Retention(RetentionPolicy.CLASS)
  @Target({ElementType.METHOD, ElementType.TYPE})
  @interface Keys {
    /** The keys, most significant first. */
    SortedBy[] value();
  }
}
