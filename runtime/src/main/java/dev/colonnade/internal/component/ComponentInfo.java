package dev.colonnade.internal.component;

import dev.colonnade.ComponentKey;
import dev.colonnade.spi.ComponentType;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The identity of one component, variant or family in one world. Its data, hooks and change stamps
 * are kept elsewhere, by {@link #id}.
 */
public final class ComponentInfo {
  public static final Comparator<ComponentInfo> BY_NAME = Comparator.comparing(ComponentInfo::name);

  /**
   * Counts from 0 in order of registration, so it must never decide an order that users can see.
   */
  public final int id;

  /**
   * Whether it came after the first few hundred variants and run-time components. There may be any
   * number of these, so tables by id, or one by chunk for each, would take quadratic memory. They
   * are searched for instead.
   */
  public final boolean overflows;

  /** The family that it is a member of. */
  public final @Nullable ComponentInfo family;

  private final String name;
  private final Class<?> javaType;
  private final @Nullable ComponentType<?> type;
  private final List<ComponentInfo> members = new ArrayList<>();
  private final ComponentKey<?> key;
  private boolean sparse;

  ComponentInfo(
      int id,
      boolean overflows,
      String name,
      Class<?> javaType,
      @Nullable ComponentType<?> type,
      @Nullable ComponentInfo family) {
    this.id = id;
    this.overflows = overflows;
    this.name = name;
    this.javaType = javaType;
    this.type = type;
    this.family = family;
    this.key = new RegisteredKey<>(this, javaType);
    if (type != null) {
      members.add(this);
      sparse = type.sparse();
    }
    if (family != null) {
      family.members.add(this);
      family.sparse = family.members.get(0).sparse;
      if (family.isSparse() != isSparse()) {
        throw new IllegalStateException(
            String.format(
                "The family %s has both sparse and other members, such as %s and %s. Give them the same value of sparse, and recompile.",
                family, family.members.get(0), name));
      }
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

  /** Its family, or else itself: an entity has at most one component that gives the same answer. */
  public ComponentInfo familyOrSelf() {
    return family != null ? family : this;
  }

  /** Whether it is sparse. The members of a family agree on that. */
  public boolean isSparse() {
    return sparse;
  }

  public boolean isByReference() {
    return type != null && type.columns().size() == 1 && type.columns().get(0).path().isEmpty();
  }

  @Override
  public String toString() {
    return name;
  }
}
