package dev.colonnade.harness;

import dev.colonnade.harness.report.Estimate;
import java.util.Map;

/** What one forked JVM measured. */
record Outcome(
    Estimate nanosPerEntity,
    Estimate nanosPerStep,
    double garbagePerEntity,
    double storagePerEntity,
    Map<String, Double> systemNanosPerStep,
    long checksum) {}
