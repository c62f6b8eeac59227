package dev.colonnade.tests.saving;

import dev.colonnade.tests.support.Layout;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Runs a test that takes a {@link Layout} on both. */
@Retention(RetentionPolicy.RUNTIME)
@ParameterizedTest
@EnumSource(Layout.class)
@interface EachLayout {}
