package dev.colonnade.benchmarks.suite;

/** The groups of workloads. */
public enum Suite {
  PEERS,
  FEATURES,
  SAVING,
  SCALING,
  MEMORY,
  SHOOTER,
  SWEEPS,
  MISSES
}
