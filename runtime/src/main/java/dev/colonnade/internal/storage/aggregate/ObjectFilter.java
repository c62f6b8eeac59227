package dev.colonnade.internal.storage.aggregate;

import dev.colonnade.internal.component.ComponentInfo;
import dev.colonnade.internal.component.Filter;
import dev.colonnade.spi.GameObject;
import dev.colonnade.spi.Part;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Tests game objects against a filter. A component that no entity has is not asked for. */
public final class ObjectFilter {
  private final ComponentInfo[] all;
  private final ComponentInfo[] none;
  private final ComponentInfo[][] anyOf;

  /** {@code checked} are required components that the caller has already found on the object. */
  public ObjectFilter(Filter filter, List<ComponentInfo> checked) {
    all =
        filter.all().stream()
            .filter(component -> !checked.contains(component))
            .toArray(ComponentInfo[]::new);
    none = filter.none().toArray(ComponentInfo[]::new);
    anyOf =
        filter.anyOf().stream()
            .map(group -> group.toArray(ComponentInfo[]::new))
            .toArray(ComponentInfo[][]::new);
  }

  /** The object's component of a slot: that itself, a member of the family, or null. */
  public static @Nullable Part partOf(GameObject object, ComponentInfo component) {
    return component.isFamily() ? object.getFamily(component) : object.get(component);
  }

  public boolean accepts(GameObject object) {
    for (ComponentInfo component : all) {
      if (partOf(object, component) == null) {
        return false;
      }
    }
    for (ComponentInfo[] group : anyOf) {
      if (!hasAny(object, group)) {
        return false;
      }
    }
    return !hasAny(object, none);
  }

  /** Whether every object passes, as the world is now. */
  public boolean acceptsAll() {
    for (ComponentInfo component : none) {
      if (component.population != 0) {
        return false;
      }
    }
    return all.length == 0 && anyOf.length == 0;
  }

  private static boolean hasAny(GameObject object, ComponentInfo[] components) {
    for (ComponentInfo component : components) {
      if (component.population != 0 && partOf(object, component) != null) {
        return true;
      }
    }
    return false;
  }
}
