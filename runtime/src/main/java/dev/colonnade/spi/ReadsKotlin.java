package dev.colonnade.spi;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Marks a class that was generated with {@code -Acolonnade.kotlin=true}, so that a later
 * compilation reads the user's type in the same way, whatever its own option is.
 */
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.TYPE)
public @interface ReadsKotlin {}
