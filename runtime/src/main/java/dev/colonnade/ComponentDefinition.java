package dev.colonnade;

/**
 * Describes a component at run time, for scripts and mods. Each field becomes a column.
 *
 * <pre>{@code
 * ComponentKey<Struct> mana = world.define("Mana").floatField("value").build();
 * world.spawn(mana.of(mana.create(Map.of("value", 10f))));
 * }</pre>
 */
public interface ComponentDefinition {
  /** Adds a {@code boolean} field. */
  ComponentDefinition booleanField(String name);

  /** Adds an {@code int} field. */
  ComponentDefinition intField(String name);

  /** Adds a {@code long} field. */
  ComponentDefinition longField(String name);

  /** Adds a {@code float} field. */
  ComponentDefinition floatField(String name);

  /** Adds a {@code double} field. */
  ComponentDefinition doubleField(String name);

  /** Adds a {@code String} field, which may be null. */
  ComponentDefinition stringField(String name);

  /** Adds an {@link Entity} field. */
  ComponentDefinition entityField(String name);

  /**
   * Adds the component to the world.
   *
   * @throws IllegalArgumentException if the world has a component of that name
   */
  ComponentKey<Struct> build();
}
