package dev.colonnade.benchmarks.operation;

import java.util.List;

/** What a task runs on. */
public enum Implementation {
  COLONNADE("Colonnade"),
  AGGREGATION("Aggregation layout"),
  ARRAYS("Hand-written arrays"),
  ARTEMIS("artemis-odb"),
  ASHLEY("Ashley"),
  DOMINION("Dominion"),
  FLEKS("Fleks");

  /** The other libraries. */
  public static List<Implementation> peers() {
    return List.of(ARTEMIS, ASHLEY, DOMINION, FLEKS);
  }

  private final String title;

  Implementation(String title) {
    this.title = title;
  }

  /** The name in reports. */
  public String title() {
    return title;
  }
}
