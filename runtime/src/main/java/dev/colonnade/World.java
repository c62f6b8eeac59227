package dev.colonnade;

import dev.colonnade.internal.world.WorldParts;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/**
 * Entities, their components, and the systems that run on them. Extend it with an {@code @Ecs}
 * interface, and the processor writes the implementations.
 *
 * <p>A world belongs to one thread at a time; only {@link #post} may be called from any. During a
 * step, structural changes go through {@link Commands}, except in a system that takes the world. A
 * call that refuses its arguments changes nothing. Wherever a method takes a component's class, it
 * also takes an {@code @Exclusive} interface.
 */
public interface World extends AutoCloseable {
  /** Makes an entity with these components. */
  Entity spawn(Object... components);

  /**
   * Makes {@code count} entities with the same components. Each gets its own copy of mutable data.
   *
   * @throws IllegalArgumentException if one is stored by reference and is not data, so that they
   *     would share it
   */
  List<Entity> spawnMany(int count, Object... components);

  /** Makes {@code count} entities. All their components are asked for and checked first. */
  List<Entity> spawnEach(int count, IntFunction<Object[]> components);

  // No default method here is overridden by the generated worlds: a method of their class would
  // silently win over a default method of the same signature in a user's world interface.

  /**
   * Copies an entity with its descendants, and returns the new root, which has no parent. Each copy
   * has its own mutable data. References among the copied entities lead to the copies, and other
   * references stay as they are. Add hooks fire once all the copies are in place.
   *
   * @throws IllegalStateException if the entity is dead, or its data has a cycle
   */
  default Entity copy(Entity entity) {
    return WorldParts.of(this).direct.copy(entity);
  }

  /**
   * Copies entities with their descendants from a world of either layout, as {@link #copy} does,
   * and returns each copy by its original, parents first. An entity is copied once, however often
   * it or its ancestors are named. A reference to an entity that stays behind in another world
   * becomes {@link Entity#NONE}. Variants and run-time components that this world lacks are made.
   *
   * @throws IllegalArgumentException if this world lacks the class of a component, or has a
   *     different component under the name of a run-time one
   * @throws IllegalStateException if an entity is dead, or its data has a cycle
   */
  default Map<Entity, Entity> copyFrom(World source, Iterable<Entity> entities) {
    return WorldParts.of(this).direct.copyFrom(WorldParts.of(source).copies, entities);
  }

  /**
   * Despawns an entity and its descendants, children first. Returns false if it was already dead.
   */
  boolean despawn(Entity entity);

  /** Whether the entity exists. */
  boolean isAlive(Entity entity);

  /**
   * Adds or replaces components, in one move.
   *
   * @throws IllegalStateException if the entity is dead
   */
  void set(Entity entity, Object... components);

  /** Removes a component. Returns false if it was absent or the entity is dead. */
  boolean remove(Entity entity, Class<?> type);

  /** As {@link #remove(Entity, Class)}, by key. */
  boolean remove(Entity entity, ComponentKey<?> key);

  /** Whether the entity is alive and has the component. */
  boolean has(Entity entity, Class<?> type);

  /** As {@link #has(Entity, Class)}, by key. */
  boolean has(Entity entity, ComponentKey<?> key);

  /**
   * A copy of a value, or the very object of a by-reference component.
   *
   * @throws IllegalStateException if the component is absent or the entity is dead
   */
  <T> T get(Entity entity, Class<T> type);

  /** As {@link #get(Entity, Class)}, by key. */
  <T> T get(Entity entity, ComponentKey<T> key);

  /** As {@link #get(Entity, Class)}, but null if the component is absent or the entity is dead. */
  <T> @Nullable T find(Entity entity, Class<T> type);

  /** As {@link #find(Entity, Class)}, by key. */
  <T> @Nullable T find(Entity entity, ComponentKey<T> key);

  /** The fast form of {@code get}, for a component or one of its views. Keep it and reuse it. */
  <T> Lookup<T> lookup(Class<T> type);

  /** As {@link #lookup(Class)}, by key. */
  <T> Lookup<T> lookup(ComponentKey<T> key);

  /** The number of living entities, disabled ones included. */
  int entityCount();

  /** The entities that match a {@code @Row} record. */
  <R> Query<R> query(Class<R> row);

  /** The entities that have all of these components. */
  Selection select(Class<?>... required);

  /**
   * The resource of a type.
   *
   * @throws IllegalStateException if the world has none
   */
  <T> T resource(Class<T> type);

  /** The resource that parameters marked {@code @Resource(name)} get. */
  <T> T resource(String name, Class<T> type);

  /**
   * Adds or replaces the resource of the object's class, or of the one supertype that the world
   * knows.
   */
  void setResource(Object resource);

  /** Adds or replaces a named resource. */
  <T> void setResource(String name, Class<T> type, T resource);

  /**
   * Sends an event: between steps, or from a hook, a {@code @MainThread} system or one that takes
   * the world.
   */
  void send(Object event);

  /**
   * Queues work from any thread. It runs whole, on the stepping thread, before the next step. Work
   * that a system or hook posts is part of a snapshot; work from outside stays queued across {@link
   * #restore}.
   */
  void post(Consumer<World> work);

  /** The switches of this world's systems. */
  Systems systems();

  /** Figures about storage, events and, if they are being measured, systems. */
  WorldStats stats();

  /**
   * A hash of the saved components, the hierarchy and the record resources. It depends on neither
   * entity ids nor iteration order, so it can be compared between runs, machines and layouts.
   */
  long checksum();

  /** The entity's components and relatives, as text for a person. */
  String describe(Entity entity);

  /**
   * Despawns every entity and drops unread events. Old handles stay dead; resources and time stay.
   */
  void clear();

  /** Gives back the memory that is being kept for entities to come. */
  void trim();

  /**
   * Runs the removal hooks of all that is left and ends the workers. Closing twice does nothing.
   */
  @Override
  void close();

  /**
   * Attaches a child, or detaches it if the parent is {@link Entity#NONE}.
   *
   * @throws IllegalStateException if either is dead
   * @throws IllegalArgumentException if the child would become its own ancestor
   */
  void setParent(Entity child, Entity parent);

  /** The entity's parent, or {@link Entity#NONE} if it has none or is dead. */
  Entity parent(Entity entity);

  /** A copy of the entity's children in the order they were attached; empty if it is dead. */
  List<Entity> children(Entity entity);

  /**
   * Finds entities by the value of a component. The result may be kept, and is always current. A
   * system that does not take the world must take an {@link Index} parameter instead.
   *
   * @throws IllegalArgumentException if the component is a family, or may be mutable
   */
  default <C> Index<C> index(Class<C> component) {
    return WorldParts.of(this).finders.index(component);
  }

  /**
   * Finds the holders of a component by the targets of its links, as {@link #index} does by value.
   *
   * @throws IllegalArgumentException if the component has no {@code @Link} field
   */
  default <C> Links<C> links(Class<C> component) {
    return WorldParts.of(this).finders.links(component);
  }

  /**
   * Finds entities by their position, as {@link #index} does by value.
   *
   * @throws IllegalArgumentException if the component is not {@code @Spatial}
   */
  default <C> Nearby<C> nearby(Class<C> component) {
    return WorldParts.of(this).finders.nearby(component);
  }

  /** A component of its own with the shape of {@code type}. The same name gives the same key. */
  <T> ComponentKey<T> variant(Class<T> type, String name);

  /** Starts to define a component at run time. */
  ComponentDefinition define(String name);

  /**
   * Every component that this world knows, in order of name. {@link Unsaved} is listed only while
   * some entity has it.
   */
  List<ComponentKey<?>> components();

  /**
   * The component with a saved name.
   *
   * @throws IllegalArgumentException if there is none
   */
  ComponentKey<?> component(String name);

  /** Reads one of a value's {@link ComponentKey#fields()}, boxed. */
  @Nullable Object getField(Entity entity, ComponentKey<?> key, String field);

  /**
   * Writes one field in place, as a setter does. Any number that the field can hold is accepted.
   */
  void setField(Entity entity, ComponentKey<?> key, String field, @Nullable Object value);

  /**
   * Copies the state exactly, so that after {@link #restore} the world repeats the same future.
   *
   * @throws IllegalStateException if the state holds a reference that is not data and has no {@link
   *     Codec}
   */
  Snapshot snapshot();

  /** As {@link #snapshot()}, but overwrites and returns an earlier snapshot, reusing its memory. */
  Snapshot snapshot(Snapshot reuse);

  /**
   * Returns to a snapshot of this world, which stays usable. Only the hooks that take a {@link
   * Cause} fire.
   */
  void restore(Snapshot snapshot);

  /** Saves the state in the binary format. If that fails, an earlier file stays whole. */
  void save(Path file);

  /** Writes the state in the binary format, and leaves the stream open. */
  void save(OutputStream out);

  /** As {@link #save(Path)}, in JSON. It needs jackson-core. */
  void saveJson(Path file);

  /** As {@link #save(OutputStream)}, in JSON. It needs jackson-core. */
  void saveJson(OutputStream out);

  /**
   * Replaces the world's contents, keeping the saved entity ids. A file that cannot be read changes
   * nothing.
   */
  void load(Path file, LoadOption... options);

  /** As {@link #load(Path, LoadOption...)}, and leaves the stream open. */
  void load(InputStream in, LoadOption... options);

  /** As {@link #load(Path, LoadOption...)}, from JSON. */
  void loadJson(Path file, LoadOption... options);

  /** As {@link #load(InputStream, LoadOption...)}, from JSON. */
  void loadJson(InputStream in, LoadOption... options);

  /**
   * Adds the saved entities under new ids, remapping references. Returns each new entity by its
   * saved one.
   */
  Map<Entity, Entity> merge(Path file, LoadOption... options);

  /** As {@link #merge(Path, LoadOption...)}, and leaves the stream open. */
  Map<Entity, Entity> merge(InputStream in, LoadOption... options);

  /** As {@link #merge(Path, LoadOption...)}, from JSON. */
  Map<Entity, Entity> mergeJson(Path file, LoadOption... options);

  /** As {@link #merge(InputStream, LoadOption...)}, from JSON. */
  Map<Entity, Entity> mergeJson(InputStream in, LoadOption... options);
}
