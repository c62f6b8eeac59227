package dev.colonnade.internal.state.save;

import dev.colonnade.ComponentKey;
import dev.colonnade.Struct;
import dev.colonnade.World;
import dev.colonnade.internal.component.ComponentInfo;
import dev.colonnade.internal.component.ComponentRegistry;
import dev.colonnade.internal.util.Backports;
import dev.colonnade.spi.Column;
import dev.colonnade.spi.DataType;
import org.jspecify.annotations.Nullable;

/** Finds what a name in a file means today. A current name wins over a former one. */
public final class SavedNames {
  private SavedNames() {}

  /** The column of a path, or -1. */
  public static int column(DataType<?> type, String path) {
    int former = -1;
    for (int i = 0; i < type.columns().size(); i++) {
      Column column = type.columns().get(i);
      if (column.path().equals(path)) {
        return i;
      }
      former = column.formerPaths().contains(path) ? i : former;
    }
    return former;
  }

  /** The component or variant of a name, or null. */
  public static @Nullable Destination component(ComponentRegistry registry, String name) {
    int mark = name.indexOf(ComponentRegistry.VARIANT_MARK);
    ComponentInfo base = baseComponent(registry, mark < 0 ? name : name.substring(0, mark));
    if (base == null || mark < 0) {
      return base == null ? null : new Destination(base, "");
    }
    String variant = name.substring(mark + 1);
    boolean possible =
        !Backports.isBlank(variant)
            && variant.indexOf(ComponentRegistry.VARIANT_MARK) < 0
            && base.javaType() != Struct.class;
    return possible ? new Destination(base, variant) : null;
  }

  private static @Nullable ComponentInfo baseComponent(ComponentRegistry registry, String name) {
    ComponentInfo current = registry.find(name);
    return current != null
        ? current
        : registry.all().stream()
            .filter(
                component ->
                    component.type().formerNames().contains(name)
                        && component.name().equals(component.type().name()))
            .findFirst()
            .orElse(null);
  }

  /**
   * A component, or a variant of it that need not exist until the file has been accepted.
   *
   * @param base the component
   * @param variant the variant's name, or empty
   */
  public record Destination(ComponentInfo base, String variant) {
    public String name() {
      return variant.isEmpty()
          ? base.name()
          : base.name() + ComponentRegistry.VARIANT_MARK + variant;
    }

    /** A name that it shares with just those that an entity cannot have beside it. */
    public Object place() {
      return variant.isEmpty() && base.family != null ? base.family : name();
    }

    /** Its key, which makes the variant if need be. */
    public ComponentKey<?> key(World world) {
      return variant.isEmpty() ? base.key() : world.variant(base.javaType(), variant);
    }

    /** As {@link #key(World)}, for a caller that is known to be allowed to make variants. */
    ComponentKey<?> key(ComponentRegistry registry) {
      return (variant.isEmpty() ? base : registry.variant(base.javaType(), variant)).key();
    }
  }
}
