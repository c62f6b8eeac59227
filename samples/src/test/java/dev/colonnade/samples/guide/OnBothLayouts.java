package dev.colonnade.samples.guide;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Runs a test on each world, or builder, that its class's {@code layouts()} returns.
 *
 * <p>Each package below this one holds the code of one page of the manual, since a world knows
 * every component in its package.
 */
@Target(ElementType.METHOD)
@Retention(RetentionPolicy.RUNTIME)
@ParameterizedTest
@MethodSource("layouts")
public @interface OnBothLayouts {}
