package dev.colonnade.tests.saving;

import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Runs a test that takes a {@link Layout} and a {@link Format} on all four pairs. */
@Retention(RetentionPolicy.RUNTIME)
@ParameterizedTest
@MethodSource("dev.colonnade.tests.saving.Format#onEachLayout")
@interface EachLayoutAndFormat {}
