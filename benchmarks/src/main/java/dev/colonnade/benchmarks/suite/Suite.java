package dev.colonnade.benchmarks.suite;

/** The groups of workloads. */
public enum Suite {
  GAME,
  PEERS,
  FEATURES,
  FINDING,
  SAVING,
  REPLICATION,
  SCALING,
  MEMORY,
  SHOOTER,
  SWEEPS,
  MISSES
}
