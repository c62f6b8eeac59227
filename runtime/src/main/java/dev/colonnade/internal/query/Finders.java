package dev.colonnade.internal.query;

import dev.colonnade.Entity;
import dev.colonnade.Index;
import dev.colonnade.Links;
import dev.colonnade.Nearby;
import dev.colonnade.internal.component.ComponentInfo;
import dev.colonnade.internal.component.ComponentRegistry;
import dev.colonnade.internal.component.Filter;
import dev.colonnade.internal.index.ComponentIndex;
import dev.colonnade.internal.index.IndexKind;
import dev.colonnade.internal.index.Indexes;
import dev.colonnade.internal.index.LinkIndex;
import dev.colonnade.internal.index.ValueIndex;
import dev.colonnade.internal.mutation.AccessGuard;
import dev.colonnade.internal.mutation.Hook;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;

/** The indexes that are asked of the world. Each of their searches first catches up with it. */
public final class Finders {
  private final AccessGuard guard;
  private final ComponentRegistry registry;
  private final Indexes indexes;

  private final Map<Class<?>, Index<?>> byValue = new HashMap<>();
  private final Map<Class<?>, Links<?>> byLink = new HashMap<>();
  private final Map<Class<?>, Nearby<?>> byPosition = new HashMap<>();

  public Finders(AccessGuard guard, ComponentRegistry registry, Indexes indexes) {
    this.guard = guard;
    this.registry = registry;
    this.indexes = indexes;
  }

  @SuppressWarnings("unchecked") // Each entry is for the class that is its key.
  public synchronized <C> Index<C> index(Class<C> type) {
    return (Index<C>)
        byValue.computeIfAbsent(
            type, own -> new CurrentIndex(current(IndexKind.VALUES, "Index", own)));
  }

  @SuppressWarnings("unchecked") // Each entry is for the class that is its key.
  public synchronized <C> Links<C> links(Class<C> type) {
    return (Links<C>)
        byLink.computeIfAbsent(
            type,
            own -> {
              Supplier<LinkIndex> index = current(IndexKind.LINKS, "Links", own);
              return target -> index.get().to(target);
            });
  }

  @SuppressWarnings("unchecked") // Each entry is for the class that is its key.
  public synchronized <C> Nearby<C> nearby(Class<C> type) {
    return (Nearby<C>)
        byPosition.computeIfAbsent(
            type, own -> new CurrentNearby(current(IndexKind.SPACE, "Nearby", own)));
  }

  private <I extends ComponentIndex> Supplier<I> current(
      IndexKind<I> kind, String parameterType, Class<?> type) {
    ComponentInfo component = registry.of(type);
    guard.checkSearch(parameterType, component);
    Filter filter = Filter.EVERYTHING.with(List.of(component)).hiding(registry.disabled());
    I shared = indexes.shared(kind, component, filter);
    // A hook may hold the shared index as a parameter, which must stand still while it runs.
    List<I> forHooks = new ArrayList<>(1);
    return () -> {
      guard.checkSearch(parameterType, component);
      boolean inHook = guard.running() instanceof Hook;
      if (inHook && forHooks.isEmpty()) {
        forHooks.add(indexes.separate(kind, component, filter));
      }
      I index = inHook ? forHooks.get(0) : shared;
      index.refresh();
      return index;
    };
  }

  private record CurrentIndex(Supplier<ValueIndex> index) implements Index<Object> {
    @Override
    public List<Entity> all(Object value) {
      return index.get().all(value);
    }

    @Override
    public int count(Object value) {
      return index.get().count(value);
    }

    @Override
    public Entity find(Object value) {
      return index.get().find(value);
    }
  }
}
