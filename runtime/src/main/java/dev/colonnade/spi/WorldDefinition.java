package dev.colonnade.spi;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * All that the processor found for one {@code @Ecs} interface. Generated code fills it in once, and
 * both layouts are built from it.
 *
 * @param name the interface's simple name
 */
public record WorldDefinition(
    String name,
    List<ComponentType<?>> components,
    List<DataType<?>> events,
    List<ResourceType> resources,
    List<RowType> rows,
    List<SystemClass> systemClasses,
    List<SchedulePlan> schedules) {

  /**
   * Starts an empty definition. {@code version} is the {@link Version} that the caller was written
   * for.
   */
  public WorldDefinition(int version, String name) {
    this(
        name,
        new ArrayList<>(),
        new ArrayList<>(),
        new ArrayList<>(),
        new ArrayList<>(),
        new ArrayList<>(),
        new ArrayList<>());
    Version.check(version, name);
  }

  /** Adds a component. {@code Disabled} and {@code Unsaved} are always there. */
  public void component(ComponentType<?> type) {
    components.add(type);
  }

  /** Adds an event. */
  public void event(DataType<?> type) {
    events.add(type);
  }

  /** Adds a type annotated {@code @Resource}. */
  public void resource(ResourceType type) {
    resources.add(type);
  }

  /**
   * Adds a type annotated {@code @Resource} that nothing names. It is state once it is set, but is
   * not made.
   */
  public void unnamedResource(ResourceType type) {
    resources.add(new ResourceType(type.data(), null));
  }

  /** Adds a row. */
  public void row(RowType type) {
    rows.add(type);
  }

  /**
   * Adds a class of systems or hooks. Classes are numbered from 0 in the order of these calls,
   * which is also the order of their hooks.
   *
   * @param fingerprint what the class's fingerprint was when the world was planned
   */
  public void systems(SystemClass systemClass, long fingerprint) {
    if (systemClass.fingerprint() != fingerprint) {
      throw new IllegalStateException(
          String.format(
              "The systems of %s have changed since %s was compiled, so its plan may be "
                  + "wrong. Recompile %s.",
              systemClass.name(), name, name));
    }
    systemClasses.add(systemClass);
  }

  /** Adds a schedule. Schedules are numbered from 0 in the order of these calls. */
  public SchedulePlan schedule(String name, double fixedHz, int maxSteps, boolean mainThread) {
    SchedulePlan plan = new SchedulePlan(name, fixedHz, maxSteps, mainThread, new ArrayList<>());
    schedules.add(plan);
    return plan;
  }

  /** Throws if a library was replaced by one that has no code for the aggregation layout. */
  void checkAggregationCode() {
    Optional<String> lacking =
        Stream.of(
                components.stream()
                    .filter(component -> component.info.chunkedOnly)
                    .map(component -> component.type().getName()),
                rows.stream().filter(RowType::chunkedOnly).map(row -> row.type().getName()),
                systemClasses.stream().filter(SystemClass::chunkedOnly).map(SystemClass::name))
            .flatMap(names -> names)
            .findFirst();
    if (lacking.isPresent()) {
      throw new IllegalStateException(
          String.format(
              "Cannot build Aggregated%1$s: %2$s has no code for the aggregation layout, because of"
                  + " -Acolonnade.baseline=false. Use Chunked%1$s, or recompile %2$s and the"
                  + " libraries that it uses without that option.",
              name, lacking.get()));
    }
  }
}
