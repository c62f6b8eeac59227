package dev.colonnade.benchmarks.suite;

import dev.colonnade.harness.report.Estimate;

/** Data cache misses per entity and tick. */
record Misses(Estimate firstLevel, Estimate lastLevel) {}
