package dev.colonnade.spi;

import dev.colonnade.Entity;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * An entity of the aggregation layout: an id, and a map from family to component.
 *
 * <p>The map is an open-addressed table on the family's number, with no entry objects and no
 * hashing. It always has an empty bucket, which ends every probe.
 */
public final class GameObject {
  private final long id;
  private @Nullable Part[] buckets = new Part[4];
  private int size;

  /** Makes an object without components. */
  public GameObject(long id) {
    this.id = id;
  }

  /** The id of its entity. */
  public long id() {
    return id;
  }

  /** Its entity. */
  public Entity entity() {
    return new Entity(id);
  }

  /** The component of exactly this type, or null. */
  public @Nullable Part get(Store type) {
    @Nullable Part[] table = buckets;
    int mask = table.length - 1;
    for (int at = type.familyId; ; at++) {
      Part part = table[at & mask];
      if (part == null || part.type == type) {
        return part;
      }
    }
  }

  /**
   * The component of this type or, if that is a family, the member that the object has; or null.
   */
  public @Nullable Part find(Store type) {
    return type.type == null ? buckets[bucketOf(type.familyId)] : get(type);
  }

  /** The tag or by-reference component of this type, or null. */
  public @Nullable Object objectOf(Store type) {
    return get(type) instanceof ObjectPart part ? part.value : null;
  }

  /** The value of any kind of component or family, or null. */
  public @Nullable Object valueOf(Store type) {
    Part part = find(type);
    return part == null ? null : Objects.requireNonNull(storeOf(part).type).get(part);
  }

  /** Makes room for some more components, so that putting them cannot fail. */
  public void makeRoom(int more) {
    while ((size + more) * 4 > buckets.length * 3) {
      @Nullable Part[] old = buckets;
      buckets = new Part[old.length * 2];
      for (Part kept : old) {
        if (kept != null) {
          buckets[bucketOf(familyOf(kept))] = kept;
        }
      }
    }
  }

  /** Adds a component, in place of the one of its family. Returns that one, or null. */
  public @Nullable Part put(Part part) {
    part.owner = this;
    int at = bucketOf(familyOf(part));
    Part replaced = buckets[at];
    if (replaced == null) {
      if ((size + 1) * 4 > buckets.length * 3) {
        makeRoom(1);
        at = bucketOf(familyOf(part));
      }
      size++;
    }
    buckets[at] = part;
    return replaced;
  }

  /** Removes a component that this object has. */
  public void remove(Part part) {
    int mask = buckets.length - 1;
    int at = bucketOf(familyOf(part));
    buckets[at] = null;
    size--;
    // Those that probed past the freed bucket must be placed again.
    for (Part next; (next = buckets[++at & mask]) != null; ) {
      buckets[at & mask] = null;
      buckets[bucketOf(familyOf(next))] = next;
    }
  }

  /** The table itself, in no useful order and with nulls. Callers only read it. */
  public @Nullable Part[] buckets() {
    return buckets;
  }

  private int bucketOf(int family) {
    int mask = buckets.length - 1;
    for (int at = family & mask; ; at = (at + 1) & mask) {
      Part part = buckets[at];
      if (part == null || familyOf(part) == family) {
        return at;
      }
    }
  }

  private static int familyOf(Part part) {
    return storeOf(part).familyId;
  }

  private static Store storeOf(Part part) {
    return Objects.requireNonNull(part.type);
  }
}
