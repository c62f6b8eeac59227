package dev.colonnade.tests.support;

import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import org.junit.jupiter.api.Tag;

/** Marks a test of a check that only {@code -ea} turns on. The run without it leaves these out. */
@Retention(RetentionPolicy.RUNTIME)
@Tag("needs-assertions")
public @interface NeedsAssertions {}
