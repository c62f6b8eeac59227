package dev.colonnade.internal.component;

import dev.colonnade.ComponentKey;
import dev.colonnade.Entity;
import dev.colonnade.internal.change.ChangeClock;
import dev.colonnade.internal.entity.EntityTable;
import dev.colonnade.internal.mutation.Hook;
import dev.colonnade.internal.storage.Storage;
import dev.colonnade.spi.Block;
import dev.colonnade.spi.ComponentType;
import dev.colonnade.spi.GameObject;
import dev.colonnade.spi.HookKind;
import dev.colonnade.spi.Part;
import dev.colonnade.spi.Store;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * One component, variant or family in one world. Its hooks and watchers are fixed while the world
 * is built, before any entity exists.
 */
public final class ComponentInfo extends Store {
  public static final Comparator<ComponentInfo> BY_NAME = Comparator.comparing(ComponentInfo::name);

  private static final Hook[] NO_HOOKS = {};

  /** Dense, and in order of arrival; so it never decides an order that users can see. */
  public final int id;

  /** The family that it is a member of. */
  public final @Nullable ComponentInfo family;

  /** What an in-place write records now. {@link ChangeClock} keeps it for watched components. */
  public long stamp;

  /** No watcher cares about changes at or before this stamp. */
  public long seenByAll;

  /** How many entities have it, or one of its members. Only the aggregation layout counts. */
  public int population;

  private final String name;
  private final Class<?> javaType;
  private final @Nullable ComponentType<?> type;
  private final EntityTable table;
  private final Storage storage;
  private final List<ComponentInfo> members = new ArrayList<>();
  private final Hook[][] hooks = {NO_HOOKS, NO_HOOKS, NO_HOOKS};
  private final ComponentKey<?> key;
  private boolean watched;
  private boolean hooked;

  ComponentInfo(
      int id,
      String name,
      Class<?> javaType,
      @Nullable ComponentType<?> type,
      @Nullable ComponentInfo family,
      EntityTable table,
      Storage storage) {
    super(table, family == null ? id : family.id);
    this.id = id;
    this.name = name;
    this.javaType = javaType;
    this.type = type;
    this.family = family;
    this.table = table;
    this.storage = storage;
    this.key = new RegisteredKey<>(this, javaType);
    if (type != null) {
      members.add(this);
    }
    if (family != null) {
      family.members.add(this);
    }
  }

  /** The saved name. */
  public String name() {
    return name;
  }

  public Class<?> javaType() {
    return javaType;
  }

  public ComponentKey<?> key() {
    return key;
  }

  public boolean isFamily() {
    return type == null;
  }

  /** How it is stored. A family has no type. */
  public ComponentType<?> type() {
    return Objects.requireNonNull(type);
  }

  /** The components that it stands for: a family's members, or else itself. */
  public List<ComponentInfo> members() {
    return members;
  }

  public boolean isByReference() {
    return type != null && type.columns().size() == 1 && type.columns().get(0).path().isEmpty();
  }

  public boolean isWatched() {
    return watched;
  }

  public void watch() {
    watched = true;
  }

  /** Whether it, or one of its members, has a hook of any kind. */
  public boolean isHooked() {
    return hooked;
  }

  @SuppressWarnings("EnumOrdinal") // Hooks are looked up on every structural change.
  public Hook[] hooks(HookKind kind) {
    return hooks[kind.ordinal()];
  }

  @SuppressWarnings("EnumOrdinal")
  public void addHook(HookKind kind, Hook hook) {
    Hook[] grown = Arrays.copyOf(hooks(kind), hooks(kind).length + 1);
    grown[grown.length - 1] = hook;
    hooks[kind.ordinal()] = grown;
    hooked = true;
    if (family != null) {
      family.hooked = true;
    }
  }

  /** Publishes this component's block of a chunk, or withdraws it. */
  public void setBlock(int chunk, @Nullable Block block) {
    if (chunk >= blocks.length) {
      blocks = Arrays.copyOf(blocks, Math.max(chunk + 1, blocks.length * 2));
    }
    blocks[chunk] = block;
  }

  @Override
  public @Nullable Object valueAt(int location) {
    return location < 0 ? null : storage.find(location, this);
  }

  @Override
  public @Nullable Object valueOf(GameObject object) {
    Part part = isFamily() ? object.getFamily(this) : object.get(this);
    return part == null ? null : of(part).type().get(part);
  }

  /** The component that an attached part is. */
  public static ComponentInfo of(Part part) {
    return (ComponentInfo) Objects.requireNonNull(part.type);
  }

  @Override
  protected GameObject objectAt(int location) {
    return storage.objectAt(location);
  }

  @Override
  public RuntimeException missing(long id) {
    String cause = table.locate(id) < 0 ? " is not alive, so it has no " : " has no ";
    return new IllegalStateException(
        new Entity(id) + cause + name + ". Check with has(), or use find(), which returns null.");
  }

  boolean belongsTo(Storage owner) {
    return storage == owner;
  }

  @Override
  public String toString() {
    return name;
  }
}
