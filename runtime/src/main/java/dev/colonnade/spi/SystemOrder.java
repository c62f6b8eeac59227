package dev.colonnade.spi;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Records on a generated class the source order of the user's systems and hooks. Class files do not
 * keep it under every compiler, and build tools notice when an annotation changes.
 */
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.TYPE)
public @interface SystemOrder {
  /** Each method's name and erased parameter types. */
  String[] value();
}
