package dev.colonnade.benchmarks.operation;

import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;

/** A {@link Case}, as JMH carries it into a fork. */
@State(Scope.Thread)
public class CaseParameters {
  @Param("MOVE")
  public Task task = Task.MOVE;

  @Param("COLONNADE")
  public Implementation on = Implementation.COLONNADE;

  @Param("100000")
  public int entities;

  @Param("FRESH")
  public Age age = Age.FRESH;

  @Param("0")
  public int deathPercent;

  Case toCase() {
    return new Case(task, on, entities, age, deathPercent);
  }
}
