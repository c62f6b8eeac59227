package dev.colonnade;

import java.util.Map;

/**
 * Names a component of one world: a variant, one defined at run time, or any other for a script.
 *
 * <pre>{@code
 * ComponentKey<Greeting> czech = world.variant(Greeting.class, "cs");
 * world.set(sign, czech.of(new Greeting("Ahoj")));
 * }</pre>
 *
 * @param <T> the type of its values
 */
public interface ComponentKey<T> {
  /** The saved name. A variant's is like {@code "Greeting#cs"}. */
  String name();

  /** The type of its values. */
  Class<T> type();

  /**
   * The type of each field by name, in order; a flattened one has a path like {@code "pos.x"}. Tags
   * and by-reference components have none.
   */
  Map<String, Class<?>> fields();

  /** Binds a value to this key. The result is accepted wherever a component is. */
  Object of(T value);

  /**
   * Makes a value from fields by name. Those left out are zero, false, null or {@link Entity#NONE}.
   *
   * @throws IllegalArgumentException if a field is unknown, a value does not fit, or the component
   *     is stored by reference
   */
  T create(Map<String, ?> fields);
}
