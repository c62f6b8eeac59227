package dev.colonnade.benchmarks.suite;

import dev.colonnade.harness.report.Estimate;
import org.jspecify.annotations.Nullable;

/**
 * What a case measured, per entity and run.
 *
 * @param cost nanoseconds, or for {@link Task#HEAP} bytes. A packet counts whole
 * @param garbage bytes allocated, where the timed work is all that allocates
 */
record Sample(Estimate cost, @Nullable Estimate garbage) {}
