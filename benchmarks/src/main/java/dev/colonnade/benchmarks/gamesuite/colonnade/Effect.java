package dev.colonnade.benchmarks.gamesuite.colonnade;

/** A status effect, as the digest reads it. */
interface Effect {
  int stepsLeft();
}
