package dev.colonnade.annotations;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Lets files that were saved before a rename load into the renamed component, resource, field or
 * enum constant.
 *
 * <pre>
 * &#64;Component &#64;FormerName("Life") record Health(&#64;FormerName("hp") int points) {}
 * </pre>
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target({ElementType.TYPE, ElementType.RECORD_COMPONENT, ElementType.FIELD, ElementType.METHOD})
public @interface FormerName {
  /** The earlier names. */
  String[] value();
}
