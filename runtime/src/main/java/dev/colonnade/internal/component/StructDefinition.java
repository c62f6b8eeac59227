package dev.colonnade.internal.component;

import dev.colonnade.ComponentDefinition;
import dev.colonnade.ComponentKey;
import dev.colonnade.Entity;
import dev.colonnade.Struct;
import dev.colonnade.internal.util.Limits;
import dev.colonnade.spi.TypeInfo;
import dev.colonnade.spi.Version;
import java.util.LinkedHashMap;
import java.util.Map;

/** Collects the fields of a run-time component. */
public final class StructDefinition implements ComponentDefinition {
  private final ComponentRegistry registry;
  private final String name;
  private final Runnable checkAllowed;
  private final Map<String, Class<?>> fields = new LinkedHashMap<>();

  /** {@code checkAllowed} throws if the world cannot take a new component now. */
  public StructDefinition(ComponentRegistry registry, String name, Runnable checkAllowed) {
    this.registry = registry;
    this.name = ComponentRegistry.checkName(name, "component");
    this.checkAllowed = checkAllowed;
  }

  @Override
  public ComponentDefinition booleanField(String name) {
    return fieldWithinLimit(name, boolean.class);
  }

  @Override
  public ComponentDefinition intField(String name) {
    return fieldWithinLimit(name, int.class);
  }

  @Override
  public ComponentDefinition longField(String name) {
    return fieldWithinLimit(name, long.class);
  }

  @Override
  public ComponentDefinition floatField(String name) {
    return fieldWithinLimit(name, float.class);
  }

  @Override
  public ComponentDefinition doubleField(String name) {
    return fieldWithinLimit(name, double.class);
  }

  @Override
  public ComponentDefinition stringField(String name) {
    return fieldWithinLimit(name, String.class);
  }

  @Override
  public ComponentDefinition entityField(String name) {
    return fieldWithinLimit(name, Entity.class);
  }

  @Override
  @SuppressWarnings("unchecked") // The component's Java type is Struct.
  public ComponentKey<Struct> build() {
    checkAllowed.run();
    TypeInfo<Struct> info = new TypeInfo<>(Version.CURRENT, Struct.class, name);
    fields.forEach((field, type) -> info.column(field, type));
    return (ComponentKey<Struct>) registry.define(new StructType(info)).key();
  }

  /** Adds a field, past the limit too: files of release 0.1.0 may hold wider components. */
  public ComponentDefinition field(String field, Class<?> type) {
    if (fields.putIfAbsent(ComponentRegistry.checkName(field, "field"), type) != null) {
      throw new IllegalArgumentException(
          String.format(
              "The field '%s' of %s is defined twice. Give each field its own name.", field, name));
    }
    return this;
  }

  private ComponentDefinition fieldWithinLimit(String field, Class<?> type) {
    if (fields.size() == Limits.COLUMNS) {
      throw new IllegalArgumentException(
          String.format(
              "%s cannot have the field '%s': a component has at most %s fields. Split it into several components.",
              name, field, Limits.COLUMNS));
    }
    return field(field, type);
  }
}
