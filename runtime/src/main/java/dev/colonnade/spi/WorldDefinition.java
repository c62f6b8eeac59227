package dev.colonnade.spi;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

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
    type.info.checkLibraryRecords();
    components.add(type);
  }

  /** Adds an event. */
  public void event(DataType<?> type) {
    type.info.checkLibraryRecords();
    events.add(type);
  }

  /** Adds a type annotated {@code @Resource}. */
  public void resource(ResourceType type) {
    type.data().info.checkLibraryRecords();
    resources.add(type);
  }

  /**
   * Adds a type annotated {@code @Resource} that nothing names. It is state once it is set, but is
   * not made.
   */
  public void unnamedResource(ResourceType type) {
    resource(new ResourceType(type.data(), null));
  }

  /**
   * Adds a row.
   *
   * @param fingerprint what the row's fingerprint was when the world was planned
   */
  public void row(RowType type, long fingerprint) {
    if (type.fingerprint() != fingerprint) {
      throw new IllegalStateException(
          String.format(
              "The row %1$s has changed since %2$s was compiled, so its plan may be wrong. Recompile"
                  + " %2$s and the systems that take the row.",
              type.type().getName(), name));
    }
    rows.add(type);
  }

  /**
   * Adds a class of systems or hooks. Classes are numbered from 0 in the order of these calls,
   * which is also the order of their hooks.
   *
   * @param fingerprint what the class's fingerprint was when the world was planned
   */
  public void systems(SystemClass systemClass, long fingerprint) {
    checkUnchanged(systemClass, fingerprint);
    systemClasses.add(systemClass);
  }

  /** Adds a class that only inherits its systems and hooks. It is numbered with the others. */
  public void subclass(Class<?> type, String canonicalName, @Nullable Supplier<?> factory) {
    systemClasses.add(new SystemClass(Version.CURRENT, type, canonicalName, 0, factory));
  }

  /**
   * Puts some of a supertype's systems and hooks before those of the class that was added last.
   *
   * @param fingerprint what the supertype's fingerprint was when the world was planned
   * @param systems their numbers in the supertype
   * @param hooks their numbers in the supertype
   * @param mainThread whether the class that inherits them is marked {@code @MainThread}
   */
  public void inherit(
      SystemClass parent, long fingerprint, int[] systems, int[] hooks, boolean mainThread) {
    checkUnchanged(parent, fingerprint);
    int last = systemClasses.size() - 1;
    SystemClass heir = systemClasses.get(last);
    for (int i = 0; i < systems.length; i++) {
      SystemClass.SystemMethod system = parent.systems().get(systems[i]);
      heir.systems().add(i, mainThread ? system.onMainThread() : system);
    }
    for (int i = 0; i < hooks.length; i++) {
      heir.hooks().add(i, parent.hooks().get(hooks[i]));
    }
    if (parent.chunkedOnly()) {
      systemClasses.set(last, heir.asChunkedOnly());
    }
  }

  private void checkUnchanged(SystemClass systemClass, long fingerprint) {
    if (systemClass.fingerprint() != fingerprint) {
      throw new IllegalStateException(
          String.format(
              "The systems of %s have changed since %s was compiled, so its plan may be "
                  + "wrong. Recompile %s.",
              systemClass.name(), name, name));
    }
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
