package dev.colonnade.processor.plan;

import com.palantir.javapoet.ClassName;
import dev.colonnade.processor.model.ScheduleModel;
import java.util.List;

/** The systems of one schedule, and the order that they must keep. */
public record Plan(ScheduleModel schedule, List<Step> steps) {
  /**
   * One system.
   *
   * @param system its place among the systems of its class
   * @param after the earlier steps that it waits for, without those that follow by transitivity
   */
  public record Step(ClassName owner, int system, Footprint footprint, List<Edge> after) {}

  /** A wait for an earlier step, and its reason in a few words. */
  public record Edge(int step, String reason) {}
}
