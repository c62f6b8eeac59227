/**
 * Measures what the data layout is worth on your own world. Write a {@link
 * dev.colonnade.harness.Scenario} and run it with a {@link dev.colonnade.harness.Comparison}.
 */
@NullMarked
package dev.colonnade.harness;

import org.jspecify.annotations.NullMarked;
