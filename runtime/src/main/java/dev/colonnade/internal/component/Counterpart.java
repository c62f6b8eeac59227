package dev.colonnade.internal.component;

import static dev.colonnade.internal.util.Backports.toReadOnlyList;

import dev.colonnade.spi.Column;
import dev.colonnade.spi.ComponentType;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * What stands in one world for a component of another, or of the same. Finding it changes nothing:
 * a variant or run-time component that is missing is made by {@link #get}.
 */
public final class Counterpart {
  private final ComponentType<?> originalType;
  private final Supplier<ComponentInfo> maker;
  private @Nullable ComponentInfo component;

  private Counterpart(ComponentInfo original, Supplier<ComponentInfo> maker) {
    this.originalType = original.type();
    this.maker = maker;
  }

  /**
   * Matches a compiled component by its class, and a run-time one by its name and fields.
   *
   * @throws IllegalArgumentException if the registry has no match and cannot make one
   */
  public static Counterpart of(ComponentInfo original, ComponentRegistry registry) {
    ComponentInfo namesake = registry.find(original.name());
    if (namesake != null && namesake.type() == original.type()) {
      return new Counterpart(original, () -> namesake);
    }
    return original.type() instanceof StructType
        ? ofStruct(original, namesake, registry)
        : ofCompiled(original, registry);
  }

  /** The component, which is made if need be. */
  public ComponentInfo get() {
    if (component == null) {
      component = maker.get();
    }
    return component;
  }

  /** Sorts the original's arrays, since two worlds may define the same fields in another order. */
  public Object[] inOwnOrder(Object[] arrays) {
    if (get().type() == originalType) {
      return arrays;
    }
    List<String> paths =
        originalType.columns().stream().map(Column::path).collect(toReadOnlyList());
    return get().type().columns().stream()
        .map(column -> arrays[paths.indexOf(column.path())])
        .toArray();
  }

  private static Counterpart ofCompiled(ComponentInfo original, ComponentRegistry registry) {
    ComponentInfo base = registry.findCompiled(original.javaType());
    if (base == null) {
      throw new IllegalArgumentException(
          String.format(
              "Cannot copy an entity that has %s, because %s is not a component of the target world. List it in that world's @Ecs(include = ...), or remove it from the entity first.",
              original, original.javaType().getName()));
    }
    int mark = original.name().indexOf(ComponentRegistry.VARIANT_MARK);
    String variant = mark < 0 ? "" : original.name().substring(mark + 1);
    return new Counterpart(original, () -> registry.of(base.javaType(), variant));
  }

  private static Counterpart ofStruct(
      ComponentInfo original, @Nullable ComponentInfo namesake, ComponentRegistry registry) {
    if (namesake == null) {
      StructDefinition definition = new StructDefinition(registry, original.name(), () -> {});
      original.key().fields().forEach(definition::field);
      return new Counterpart(original, () -> registry.of(definition.build()));
    }
    boolean isStruct = namesake.type() instanceof StructType;
    if (!isStruct || !namesake.key().fields().equals(original.key().fields())) {
      throw new IllegalArgumentException(
          String.format(
              "Cannot copy the run-time component %s with the fields %s, because the target world's %s %s. Define it alike in both worlds, or give one another name.",
              original,
              fieldsOf(original),
              namesake,
              isStruct ? "has the fields " + fieldsOf(namesake) : "is a compiled component"));
    }
    return new Counterpart(original, () -> namesake);
  }

  private static List<String> fieldsOf(ComponentInfo struct) {
    return struct.type().columns().stream()
        .map(column -> column.type().getSimpleName() + " " + column.path())
        .collect(toReadOnlyList());
  }
}
