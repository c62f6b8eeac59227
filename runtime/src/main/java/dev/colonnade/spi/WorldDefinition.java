package dev.colonnade.spi;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** All that the processor found for one {@code @Ecs} interface. Both layouts are built from it. */
public final class WorldDefinition {
  private final String name;
  private final List<ComponentType<?>> components = new ArrayList<>();
  private final List<DataType<?>> events = new ArrayList<>();
  private final List<ResourceType> resources = new ArrayList<>();
  private final List<RowType> rows = new ArrayList<>();
  private final List<SystemClass> systemClasses = new ArrayList<>();
  private final List<SchedulePlan> schedules = new ArrayList<>();

  /**
   * Starts an empty definition. {@code version} is the {@link Version} that the caller was written
   * for.
   */
  public WorldDefinition(int version, String name) {
    Version.check(version, name);
    this.name = name;
  }

  /** Adds a component. {@code Disabled} is always there. */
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
          "The systems of "
              + systemClass.name()
              + " have changed since "
              + name
              + " was compiled, so its plan may be wrong. Recompile "
              + name
              + ".");
    }
    systemClasses.add(systemClass);
  }

  /** Adds a schedule. Schedules are numbered from 0 in the order of these calls. */
  public SchedulePlan schedule(String name, double fixedHz, int maxSteps, boolean mainThread) {
    SchedulePlan plan = new SchedulePlan(name, fixedHz, maxSteps, mainThread);
    schedules.add(plan);
    return plan;
  }

  /** The interface's simple name. */
  public String name() {
    return name;
  }

  /** The components. */
  public List<ComponentType<?>> components() {
    return Collections.unmodifiableList(components);
  }

  /** The events. */
  public List<DataType<?>> events() {
    return Collections.unmodifiableList(events);
  }

  /** The types annotated {@code @Resource}. */
  public List<ResourceType> resources() {
    return Collections.unmodifiableList(resources);
  }

  /** The rows. */
  public List<RowType> rows() {
    return Collections.unmodifiableList(rows);
  }

  /** The classes of systems and hooks. */
  public List<SystemClass> systemClasses() {
    return Collections.unmodifiableList(systemClasses);
  }

  /** The schedules. */
  public List<SchedulePlan> schedules() {
    return Collections.unmodifiableList(schedules);
  }
}
