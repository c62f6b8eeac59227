package dev.colonnade.tests.support;

import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import org.junit.jupiter.api.Tag;

/**
 * Marks a test that works in a {@link ForkedJvm} or on its own copy of the runtime, which a second
 * run would only repeat.
 */
@Retention(RetentionPolicy.RUNTIME)
@Tag("forks-jvm")
public @interface ForksJvm {}
