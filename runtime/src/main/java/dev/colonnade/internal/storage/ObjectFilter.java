package dev.colonnade.internal.storage;

import dev.colonnade.spi.GameObject;
import dev.colonnade.spi.Part;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Tests game objects against a filter. A component that no entity has is not asked for. */
public final class ObjectFilter {
  private final Slot[] all;
  private final Slot[] none;
  private final Slot[][] anyOf;

  /** {@code checked} are required components that the caller has already found on the object. */
  public ObjectFilter(Filter filter, List<Slot> checked) {
    all = filter.all().stream().filter(slot -> !checked.contains(slot)).toArray(Slot[]::new);
    none = filter.none().toArray(Slot[]::new);
    anyOf = filter.anyOf().stream().map(group -> group.toArray(Slot[]::new)).toArray(Slot[][]::new);
  }

  /** The object's component of a slot: that itself, a member of the family, or null. */
  public static @Nullable Part partOf(GameObject object, Slot slot) {
    return slot.isFamily() ? object.getFamily(slot) : object.get(slot);
  }

  public boolean accepts(GameObject object) {
    for (Slot slot : all) {
      if (partOf(object, slot) == null) {
        return false;
      }
    }
    for (Slot[] group : anyOf) {
      if (!hasAny(object, group)) {
        return false;
      }
    }
    return !hasAny(object, none);
  }

  /** Whether every object passes, as the world is now. */
  public boolean acceptsAll() {
    for (Slot slot : none) {
      if (slot.population != 0) {
        return false;
      }
    }
    return all.length == 0 && anyOf.length == 0;
  }

  private static boolean hasAny(GameObject object, Slot[] slots) {
    for (Slot slot : slots) {
      if (slot.population != 0 && partOf(object, slot) != null) {
        return true;
      }
    }
    return false;
  }
}
