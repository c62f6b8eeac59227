package dev.colonnade.internal.component;

import dev.colonnade.internal.util.Bytes;
import dev.colonnade.internal.util.Warnings;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;

/**
 * The component types of one call, in its order. Lists are interned in a trie, so a call that has
 * been seen before is checked by one array read per component, and storage can cache its work by
 * {@link #id}.
 */
public final class ComponentList {
  private static final int OWN_BYTES = 64;

  /** Unique in a world, and never negative. It depends on thread timing, so it orders nothing. */
  public final int id;

  public final ComponentInfo[] components;

  final boolean needsCheck;

  private final AtomicInteger ids;
  private final AtomicLong trieBytes;

  // The lists that are one component longer, by its id. Threads read this without the lock:
  // a missed entry only leads to the slow path, and a list that is seen has its final fields.
  private @Nullable ComponentList @Nullable [] next;

  // The same for the components that overflow. It is used under the lock.
  private @Nullable Map<ComponentInfo, ComponentList> overflow;

  // The first longer list that was reached by a value's class, which most calls then follow.
  private @Nullable Successor usual;

  private record Successor(Class<?> valueClass, ComponentList list) {}

  ComponentList() {
    this(new AtomicInteger(), new AtomicLong(), new ComponentInfo[0]);
  }

  private ComponentList(AtomicInteger ids, AtomicLong trieBytes, ComponentInfo[] components) {
    this.ids = ids;
    this.trieBytes = trieBytes;
    trieBytes.addAndGet(OWN_BYTES + Bytes.ofArray(components.length, Bytes.REFERENCE));
    this.id = ids.getAndIncrement();
    this.components = components;

    needsCheck =
        Warnings.ENABLED
            || Arrays.stream(components).anyMatch(component -> component.type().needsCheck());
  }

  /** Another value in the place of a call's argument, bound to the same key. */
  public static Object replace(Object argument, Object value) {
    return argument instanceof KeyedValue keyed ? new KeyedValue(keyed.component(), value) : value;
  }

  /** A call's argument without the key that it may be bound to. */
  public static Object value(Object argument) {
    return argument instanceof KeyedValue keyed ? keyed.value() : argument;
  }

  ComponentList newRoot() {
    return new ComponentList(ids, new AtomicLong(), new ComponentInfo[0]);
  }

  /** The memory of all the lists that have the same root. */
  long trieBytes() {
    return trieBytes.get();
  }

  /** This list and then the component of a value. */
  ComponentList and(@Nullable Object value, ComponentRegistry registry) {
    Successor known = usual;
    if (known != null && value != null && known.valueClass == value.getClass()) {
      return known.list;
    }
    ComponentInfo component = registry.componentOf(value);
    ComponentList longer = and(component);
    if (known == null && component.javaType() == Objects.requireNonNull(value).getClass()) {
      usual = new Successor(component.javaType(), longer);
    }
    return longer;
  }

  ComponentList and(ComponentInfo component) {
    @Nullable ComponentList[] known = next;
    ComponentList types = known != null && component.id < known.length ? known[component.id] : null;
    return types != null ? types : extend(component);
  }

  void check(@Nullable Object[] values, ConstructorCheck constructors) {
    for (int i = 0; i < components.length; i++) {
      Object value = value(Objects.requireNonNull(values[i]));
      components[i].type().check(value);
      if (Warnings.ENABLED) {
        constructors.check(components[i].type(), value);
      }
    }
  }

  private synchronized ComponentList extend(ComponentInfo component) {
    for (ComponentInfo earlier : components) {
      if (earlier == component) {
        throw new IllegalArgumentException(
            component
                + " is given twice in one call. An entity has one of each type: pass one, or use a variant.");
      }
      if (component.family != null && earlier.family == component.family) {
        throw new IllegalArgumentException(
            String.format(
                "%s and %s are both of the exclusive family %s. Pass only one of them.",
                earlier, component, component.family));
      }
    }
    if (component.overflows) {
      if (overflow == null) {
        overflow = new HashMap<>();
      }
      return overflow.computeIfAbsent(component, this::newSuccessor);
    }
    @Nullable ComponentList[] known = next == null ? new ComponentList[0] : next;
    if (component.id >= known.length) {
      trieBytes.addAndGet((long) (component.id + 1 - known.length) * Bytes.REFERENCE);
      known = Arrays.copyOf(known, component.id + 1);
    }
    ComponentList types = known[component.id];
    if (types == null) {
      types = newSuccessor(component);
      known[component.id] = types;
      next = known;
    }
    return types;
  }

  private ComponentList newSuccessor(ComponentInfo component) {
    ComponentInfo[] longer = Arrays.copyOf(components, components.length + 1);
    longer[components.length] = component;
    return new ComponentList(ids, trieBytes, longer);
  }
}
