package dev.colonnade.processor.model;

import com.palantir.javapoet.ClassName;
import java.util.List;

/**
 * What the two implementations of an {@code @Ecs} interface need to know. All of it can be read
 * before any view exists.
 *
 * @param schedules in the order of their numbers
 * @param memberTypes the simple names that mean something else inside an implementation
 */
public record WorldInterface(
    ClassName type, Visibility visibility, List<ScheduleMethod> schedules, List<String> memberTypes)
    implements Declaration {
  /** A {@code @Schedule} method. */
  public record ScheduleMethod(String name, boolean takesDelta) {}

  @Override
  public List<ClassName> generatedTypes() {
    return List.of(chunked(), aggregated());
  }

  /** {@code ChunkedGame}. */
  public ClassName chunked() {
    return implementation("Chunked");
  }

  /** {@code AggregatedGame}. */
  public ClassName aggregated() {
    return implementation("Aggregated");
  }

  /** {@code ChunkedGame}, for the layout {@code Chunked}. */
  public ClassName implementation(String layout) {
    return ClassName.get(type.packageName(), layout + type.simpleName());
  }
}
