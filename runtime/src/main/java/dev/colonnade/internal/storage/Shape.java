package dev.colonnade.internal.storage;

import java.util.Arrays;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicInteger;
import org.jspecify.annotations.Nullable;

/**
 * The component types of one call, in its order. Shapes are interned in a trie, so a call that has
 * been seen before is checked by one array read per component, and storage can cache its work by
 * {@link #id}.
 */
public final class Shape {
  /** Unique in a world, and never negative. It depends on thread timing, so it orders nothing. */
  public final int id;

  public final Slot[] slots;

  /** Whether setting it can fire a hook: one of its components', or one of their siblings'. */
  public final boolean hooked;

  final boolean needsCheck;

  private final AtomicInteger ids;

  // By slot id. Threads read it without the lock: a missed entry only leads to the slow path, and a
  // shape that is seen has its final fields.
  private @Nullable Shape @Nullable [] next;

  Shape() {
    this(new AtomicInteger(), new Slot[0]);
  }

  private Shape(AtomicInteger ids, Slot[] slots) {
    this.ids = ids;
    this.id = ids.getAndIncrement();
    this.slots = slots;
    hooked =
        Arrays.stream(slots)
            .anyMatch(slot -> (slot.family == null ? slot : slot.family).isHooked());
    needsCheck = Arrays.stream(slots).anyMatch(slot -> slot.type().needsCheck());
  }

  /** A call's argument without the key that it may be bound to. */
  public static Object value(Object argument) {
    return argument instanceof KeyedValue keyed ? keyed.value() : argument;
  }

  /** Refuses to give many entities one object that they could change. */
  public void checkShareable(String method, String alternative) {
    for (Slot slot : slots) {
      if (slot.isByReference() && !slot.javaType().isEnum()) {
        throw new IllegalArgumentException(
            slot
                + " is stored by reference, so "
                + method
                + " would make all the entities share one object. Use "
                + alternative
                + ".");
      }
    }
  }

  Shape newRoot() {
    return new Shape(ids, new Slot[0]);
  }

  Shape and(Slot slot) {
    @Nullable Shape[] known = next;
    Shape shape = known != null && slot.id < known.length ? known[slot.id] : null;
    return shape != null ? shape : extend(slot);
  }

  void check(@Nullable Object[] values) {
    for (int i = 0; i < slots.length; i++) {
      slots[i].type().check(value(Objects.requireNonNull(values[i])));
    }
  }

  private synchronized Shape extend(Slot slot) {
    for (Slot earlier : slots) {
      if (earlier == slot) {
        throw new IllegalArgumentException(
            slot
                + " is given twice in one call. An entity has one of each type: pass one, or use a variant.");
      }
      if (slot.family != null && earlier.family == slot.family) {
        throw new IllegalArgumentException(
            earlier
                + " and "
                + slot
                + " are both of the exclusive family "
                + slot.family
                + ". Pass only one of them.");
      }
    }
    @Nullable Shape[] known = next == null ? new Shape[0] : next;
    if (slot.id >= known.length) {
      known = Arrays.copyOf(known, slot.id + 1);
    }
    Shape shape = known[slot.id];
    if (shape == null) {
      Slot[] longer = Arrays.copyOf(slots, slots.length + 1);
      longer[slots.length] = slot;
      shape = new Shape(ids, longer);
      known[slot.id] = shape;
      next = known;
    }
    return shape;
  }
}
