package dev.colonnade.internal.component;

import dev.colonnade.ComponentKey;
import dev.colonnade.Disabled;
import dev.colonnade.Unsaved;
import dev.colonnade.internal.util.Arguments;
import dev.colonnade.internal.util.Backports;
import dev.colonnade.internal.util.Names;
import dev.colonnade.spi.ComponentType;
import dev.colonnade.spi.Cursor;
import dev.colonnade.spi.Part;
import dev.colonnade.spi.TypeInfo;
import dev.colonnade.spi.ValueType;
import dev.colonnade.spi.Version;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * The components of one world. Systems on any thread may read it, so it grows only between steps or
 * in a system that runs alone.
 */
public final class ComponentRegistry {
  /** Separates a component's name from its variant's. */
  public static final char VARIANT_MARK = '#';

  // Qualified, so that a component of the user's, in code or in a file, may be called Unsaved.
  private static final String UNSAVED_NAME = "dev.colonnade.Unsaved";
  private static final String UNSAVED_SHORT_NAME = "Unsaved";

  private static final int TABLED_AT_RUN_TIME = 256;

  // A ComponentInfo with its name, key, store and entries here.
  private static final int COMPONENT_BYTES = 320;

  private final String worldName;
  private final Consumer<ComponentInfo> onRegistered;
  private final List<ComponentInfo> byId = new ArrayList<>();
  private final Map<String, ComponentInfo> byName = new TreeMap<>();
  private final Map<Class<?>, ComponentInfo> byView = new HashMap<>();
  private final Map<Class<?>, ComponentInfo> bySubclass = new ConcurrentHashMap<>();
  private final IdentityHashMap<Class<?>, ComponentInfo> byClass = new IdentityHashMap<>();
  private final ConstructorCheck constructors = new ConstructorCheck();
  private final ComponentInfo disabled;
  private final ComponentInfo unsaved;

  private ComponentList emptyList = new ComponentList();
  private int firstOverflowId = Integer.MAX_VALUE;

  /** {@code onRegistered} is told of each component and family, in order of id. */
  public ComponentRegistry(
      String worldName, List<ComponentType<?>> types, Consumer<ComponentInfo> onRegistered) {
    this.worldName = worldName;
    this.onRegistered = onRegistered;
    disabled = addTag("Disabled", Disabled.class, new Disabled());
    Map<Class<?>, ComponentInfo> families = new HashMap<>();
    for (ComponentType<?> type : types) {
      Class<?> family = type.family();
      ComponentInfo component =
          add(
              type.name(),
              type,
              family == null ? null : families.computeIfAbsent(family, this::newFamily));
      if (type instanceof ValueType<?> value) {
        value.views().forEach(view -> byView.put(view, component));
      }
    }
    unsaved = addTag(UNSAVED_NAME, Unsaved.class, new Unsaved());
    byId.forEach(component -> byClass.put(component.javaType(), component));
    firstOverflowId = byId.size() + TABLED_AT_RUN_TIME;
  }

  /** Every component and variant, in order of name. */
  public Collection<ComponentInfo> all() {
    return Collections.unmodifiableCollection(byName.values());
  }

  /** How many components, variants and families there are. It only grows. */
  public int size() {
    return byId.size();
  }

  public ComponentInfo disabled() {
    return disabled;
  }

  public ComponentInfo unsaved() {
    return unsaved;
  }

  /** The component or family of a class. */
  public ComponentInfo of(Class<?> type) {
    ComponentInfo component = byClass.get(type);
    if (component == null) {
      throw notAComponent(Arguments.present(type, "component class"));
    }
    return component;
  }

  public ComponentInfo of(ComponentKey<?> key) {
    if (Arguments.present(key, "key") instanceof RegisteredKey<?> own
        && own.component.id < byId.size()
        && byId.get(own.component.id) == own.component) {
      return own.component;
    }
    throw foreign(key.name());
  }

  /** The component of a class, or its variant if the name is not empty. */
  public ComponentInfo of(Class<?> type, String variant) {
    return variant.isEmpty() ? of(type) : variant(type, variant);
  }

  /** The component that a view interface belongs to. */
  public @Nullable ComponentInfo ofView(Class<?> view) {
    return byView.get(view);
  }

  public @Nullable ComponentInfo find(String name) {
    return byName.get(name);
  }

  /**
   * As {@link #find}, for a name that a person typed, who may leave out a built-in tag's package.
   */
  public @Nullable ComponentInfo findTyped(String name) {
    return byName.getOrDefault(name, name.equals(UNSAVED_SHORT_NAME) ? unsaved : null);
  }

  public ComponentInfo named(String name) {
    ComponentInfo component = findTyped(Arguments.present(name, "name"));
    if (component == null) {
      throw new IllegalArgumentException(
          String.format(
              "%s has no component named '%s'. %s",
              worldName, name, Names.suggestion(name, byName.keySet())));
    }
    return component;
  }

  /** The variant, if it exists already. */
  public @Nullable ComponentInfo findVariant(Class<?> type, String name) {
    return find(of(type).name() + VARIANT_MARK + checkName(name, "variant"));
  }

  /** The variant, which is made if need be. It belongs to no family. */
  public ComponentInfo variant(Class<?> type, String name) {
    ComponentInfo base = of(type);
    if (base.isFamily()) {
      throw new IllegalArgumentException(
          base
              + " is a family, which has no shape of its own. Make a variant of one of its members.");
    }
    ComponentInfo variant = findVariant(type, name);
    return variant != null ? variant : add(base.name() + VARIANT_MARK + name, base.type(), null);
  }

  /** Checks the components of one call, and returns their types in order. */
  public ComponentList listOf(@Nullable Object @Nullable [] values) {
    if (values == null) {
      throw nullComponent();
    }
    ComponentList types = emptyList;
    for (Object value : values) {
      types = types.and(value, this);
    }
    if (types.needsCheck) {
      types.check(values, constructors);
    }
    return types;
  }

  /** The list of these components, in this order. */
  public ComponentList listOf(List<ComponentInfo> components) {
    ComponentList types = emptyList;
    for (ComponentInfo component : components) {
      types = types.and(component);
    }
    return types;
  }

  /** Forgets the lists that have been seen so far. */
  public void trim() {
    emptyList = emptyList.newRoot();
  }

  public long bytes() {
    return (long) byId.size() * COMPONENT_BYTES + emptyList.trieBytes();
  }

  @Nullable ComponentInfo findCompiled(Class<?> type) {
    return byClass.get(type);
  }

  ComponentInfo define(StructType type) {
    return add(type.name(), type, null);
  }

  static String checkName(String name, String subject) {
    if (Backports.isBlank(Arguments.present(name, subject + " name"))
        || name.indexOf(VARIANT_MARK) >= 0) {
      throw new IllegalArgumentException(
          String.format(
              "'%s' cannot name a %s. Use a name that is not blank and has no '%s'.",
              name, subject, VARIANT_MARK));
    }
    return name;
  }

  ComponentInfo componentOf(@Nullable Object value) {
    if (value == null) {
      throw nullComponent();
    }
    ComponentInfo component = byClass.get(value.getClass());
    return component != null ? component : ofOther(value);
  }

  private ComponentInfo ofOther(Object value) {
    if (value instanceof KeyedValue keyed) {
      return of(keyed.component().key());
    }
    if (value instanceof StructValue struct) {
      ComponentInfo component = find(struct.type.name());
      if (component == null || component.type() != struct.type) {
        throw foreign(struct.type.name());
      }
      return component;
    }
    return bySubclass.computeIfAbsent(value.getClass(), unused -> nearestComponent(value));
  }

  private ComponentInfo nearestComponent(Object value) {
    for (Class<?> type = value.getClass(); type != null; type = type.getSuperclass()) {
      ComponentInfo component = byClass.get(type);
      if (component != null) {
        return component;
      }
    }
    if (value instanceof Class<?> type) {
      throw new IllegalArgumentException(
          String.format(
              "The Class object %s.class is not a component. Pass an instance: new %s(...).",
              Names.of(type), Names.of(type)));
    }
    if (value instanceof ComponentKey<?> key) {
      throw new IllegalArgumentException(
          "The key " + key.name() + " is not a component. Bind a value to it, with key.of(value).");
    }
    if (value instanceof Collection<?> || value instanceof Object[]) {
      throw new IllegalArgumentException(
          "A list or array ("
              + Names.of(value.getClass())
              + ") is not a component. Pass its elements as separate arguments, or as the only argument with toArray().");
    }
    if (value instanceof Cursor || value instanceof Part) {
      throw new IllegalArgumentException(
          "The view "
              + Names.of(value.getClass())
              + " is not a component. Pass the copy that its get() returns.");
    }
    throw notAComponent(value.getClass());
  }

  private ComponentInfo add(String name, ComponentType<?> type, @Nullable ComponentInfo family) {
    if (byName.containsKey(name)) {
      throw new IllegalArgumentException(
          worldName
              + " already has a component named '"
              + name
              + "'. Choose another name, or get the existing one with world.component(name).");
    }
    ComponentInfo component = register(name, type.type(), type, family);
    byName.put(name, component);
    return component;
  }

  private <T> ComponentInfo addTag(String name, Class<T> type, T instance) {
    return add(
        name, ComponentType.tag(new TypeInfo<>(Version.CURRENT, type, name), instance), null);
  }

  private ComponentInfo newFamily(Class<?> type) {
    return register(Names.of(type), type, null, null);
  }

  private ComponentInfo register(
      String name,
      Class<?> javaType,
      @Nullable ComponentType<?> type,
      @Nullable ComponentInfo family) {
    int id = byId.size();
    ComponentInfo component =
        new ComponentInfo(id, id >= firstOverflowId, name, javaType, type, family);
    onRegistered.accept(component);
    byId.add(component);
    return component;
  }

  private IllegalArgumentException notAComponent(Class<?> type) {
    ComponentInfo viewed = byView.get(type);
    String fix =
        viewed != null
            ? "It is a view: pass " + Names.of(viewed.javaType()) + ".class, or use world.lookup."
            : "Annotate it with @Component and, if no system names it, list it in @Ecs(include = ...). An event goes to send, and a resource to setResource.";
    return new IllegalArgumentException(
        type.getName() + " is not a component of " + worldName + ". " + fix);
  }

  private static IllegalArgumentException foreign(String name) {
    return new IllegalArgumentException(
        "The key or value of "
            + name
            + " belongs to another world. Get this world's key from variant, define or component.");
  }

  private static NullPointerException nullComponent() {
    return new NullPointerException(
        "A component is null. Pass an instance, or leave the argument out.");
  }
}
