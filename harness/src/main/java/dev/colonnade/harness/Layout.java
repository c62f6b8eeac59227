package dev.colonnade.harness;

import dev.colonnade.World;
import dev.colonnade.WorldBuilder;

/** The two sides of a comparison. */
enum Layout {
  CHUNKS("Chunks"),
  AGGREGATION("Aggregation");

  final String title;

  Layout(String title) {
    this.title = title;
  }

  <W extends World> WorldBuilder<W> builder(Scenario<W> scenario) {
    return this == CHUNKS ? scenario.chunked() : scenario.aggregated();
  }
}
