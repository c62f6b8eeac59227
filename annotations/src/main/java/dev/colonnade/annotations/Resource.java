package dev.colonnade.annotations;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Marks something of which a world has one instance.
 *
 * <p>On a type, it makes every parameter of that type a resource and the instance part of the
 * world's state. On a parameter, it binds any type, such as a library's. A record is read; a class
 * is written unless the parameter is {@link Read}.
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target({ElementType.TYPE, ElementType.PARAMETER})
public @interface Resource {
  /** On a parameter, tells apart several resources of one type. */
  String value() default "";

  /** On a type, false keeps the resource out of files and checksums. */
  boolean saved() default true;
}
