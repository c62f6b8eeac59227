package dev.colonnade.spi;

import dev.colonnade.ComponentDefinition;
import dev.colonnade.ComponentKey;
import dev.colonnade.Entity;
import dev.colonnade.LoadOption;
import dev.colonnade.Lookup;
import dev.colonnade.Query;
import dev.colonnade.Selection;
import dev.colonnade.Snapshot;
import dev.colonnade.Systems;
import dev.colonnade.World;
import dev.colonnade.WorldBuilder;
import dev.colonnade.WorldStats;
import dev.colonnade.internal.component.ComponentInfo;
import dev.colonnade.internal.component.ComponentRegistry;
import dev.colonnade.internal.component.StructDefinition;
import dev.colonnade.internal.entity.EntityTable;
import dev.colonnade.internal.event.EventQueue;
import dev.colonnade.internal.mutation.AccessGuard;
import dev.colonnade.internal.mutation.CommandRunner;
import dev.colonnade.internal.mutation.DirectChanges;
import dev.colonnade.internal.resource.ResourceCell;
import dev.colonnade.internal.state.save.FileSource;
import dev.colonnade.internal.state.save.Saving;
import dev.colonnade.internal.storage.Storage;
import dev.colonnade.internal.util.Arguments;
import dev.colonnade.internal.world.Engine;
import dev.colonnade.internal.world.EngineBuilder;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/**
 * The base of both generated worlds, which add only their schedule methods. Each method here checks
 * that the call is allowed now, and hands it to the part of the runtime whose job it is.
 */
public abstract class GeneratedWorld implements World {
  private final Engine engine;

  // The parts on the paths that are taken once per entity.
  private final AccessGuard guard;
  private final EntityTable entities;
  private final ComponentRegistry components;
  private final Storage storage;
  private final DirectChanges direct;
  private final CommandRunner runner;

  /** Wraps what the builder made. */
  protected GeneratedWorld(WorldCore core) {
    engine = (Engine) core;
    guard = engine.guard();
    entities = engine.entities();
    components = engine.components();
    storage = engine.storage();
    direct = engine.direct();
    runner = engine.runner();
  }

  /** A builder for one layout of a world. */
  protected static <W extends World> WorldBuilder<W> newBuilder(
      WorldDefinition definition, Layout layout, Function<WorldCore, W> constructor) {
    return new EngineBuilder<>(definition, layout, constructor);
  }

  /** Calls a schedule that takes a delta. */
  protected final void runSchedule(int schedule, float delta) {
    engine.scheduler().call(schedule, delta);
  }

  /** Calls a schedule that takes nothing. */
  protected final void runSchedule(int schedule) {
    engine.scheduler().call(schedule);
  }

  @Override
  public final Entity spawn(Object... values) {
    return new Entity(direct.spawn(values));
  }

  @Override
  public final List<Entity> spawnMany(int count, Object... values) {
    guard.checkChange("spawn entities", "spawn(components) for each");
    List<Entity> spawned = engine.bulk().spawnMany(count, values);
    runner.finish();
    return spawned;
  }

  @Override
  public final List<Entity> spawnEach(int count, IntFunction<Object[]> values) {
    guard.checkChange("spawn entities", "spawn(components) for each");
    List<Entity> spawned = engine.bulk().spawnEach(count, values);
    runner.finish();
    return spawned;
  }

  @Override
  public final boolean despawn(Entity entity) {
    return direct.despawn(Arguments.id(entity));
  }

  @Override
  public final boolean isAlive(Entity entity) {
    return locate(entity) >= 0;
  }

  @Override
  public final void set(Entity entity, Object... values) {
    direct.set(Arguments.id(entity), values);
  }

  @Override
  public final boolean remove(Entity entity, Class<?> type) {
    return direct.remove(Arguments.id(entity), components.of(type));
  }

  @Override
  public final boolean remove(Entity entity, ComponentKey<?> key) {
    return direct.remove(Arguments.id(entity), components.of(key));
  }

  @Override
  public final boolean has(Entity entity, Class<?> type) {
    return has(locate(entity), components.of(type));
  }

  @Override
  public final boolean has(Entity entity, ComponentKey<?> key) {
    return has(locate(entity), components.of(key));
  }

  @Override
  public final <T> T get(Entity entity, Class<T> type) {
    return type.cast(get(entity, components.of(type)));
  }

  @Override
  public final <T> T get(Entity entity, ComponentKey<T> key) {
    Object value = get(entity, components.of(key));
    return key.type().cast(value);
  }

  @Override
  public final <T> @Nullable T find(Entity entity, Class<T> type) {
    Object value = components.of(type).valueAt(locate(entity));
    return type.cast(value);
  }

  @Override
  public final <T> @Nullable T find(Entity entity, ComponentKey<T> key) {
    Object value = components.of(key).valueAt(locate(entity));
    return key.type().cast(value);
  }

  @Override
  @SuppressWarnings("unchecked") // The class picks the form.
  public final <T> Lookup<T> lookup(Class<T> type) {
    guard.checkRead();
    ComponentInfo viewed = components.ofView(type);
    return (Lookup<T>)
        storage.lookup(viewed != null ? viewed : components.of(type), viewed != null);
  }

  @Override
  @SuppressWarnings("unchecked") // A key's values are of its type.
  public final <T> Lookup<T> lookup(ComponentKey<T> key) {
    guard.checkRead();
    return (Lookup<T>) storage.lookup(components.of(key), false);
  }

  @Override
  public final int entityCount() {
    guard.checkRead();
    return entities.aliveCount();
  }

  @Override
  public final <R> Query<R> query(Class<R> row) {
    return readable().queries().query(row);
  }

  @Override
  public final Selection select(Class<?>... required) {
    return readable().queries().select(required);
  }

  @Override
  public final <T> T resource(Class<T> type) {
    return type == Engine.class ? type.cast(readable()) : resource("", type);
  }

  @Override
  public final <T> T resource(String name, Class<T> type) {
    return readable().resources().get(name, type);
  }

  @Override
  public final void setResource(Object resource) {
    guard.checkChange("set a resource", "setResource(resource)");
    setResource(engine.resources().cellFor(resource), resource);
  }

  @Override
  public final <T> void setResource(String name, Class<T> type, T resource) {
    guard.checkChange("set a named resource");
    setResource(engine.resources().cellFor(name, type, resource), resource);
  }

  @Override
  public final void send(Object event) {
    guard.checkSend();
    EventQueue queue = engine.events().of(Arguments.present(event, "event").getClass());
    engine.scheduler().listener().sending(queue, event);
    queue.send(event);
  }

  @Override
  public final void post(Consumer<World> work) {
    engine.scheduler().post(work);
  }

  @Override
  public final Systems systems() {
    return readable().scheduler().systems();
  }

  @Override
  public final WorldStats stats() {
    return readable().stats();
  }

  @Override
  public final long checksum() {
    return readable().checksum();
  }

  @Override
  public final String describe(Entity entity) {
    return readable().inspector().describe(Arguments.id(entity));
  }

  @Override
  public final void clear() {
    guard.checkChange("clear the world");
    engine.clear();
    runner.finish();
  }

  @Override
  public final void trim() {
    guard.checkChange("trim the world");
    engine.trim();
  }

  @Override
  public final void close() {
    if (!guard.isClosed()) {
      guard.checkBetweenSteps("close the world");
      engine.close();
    }
  }

  @Override
  public final void setParent(Entity child, Entity parent) {
    direct.setParent(Arguments.id(child), Arguments.id(parent));
  }

  @Override
  public final Entity parent(Entity entity) {
    return readable().inspector().parent(Arguments.id(entity));
  }

  @Override
  public final List<Entity> children(Entity entity) {
    return readable().inspector().children(Arguments.id(entity));
  }

  @Override
  @SuppressWarnings("unchecked") // A variant has its component's type.
  public final <T> ComponentKey<T> variant(Class<T> type, String name) {
    if (readable().components().findVariant(type, name) == null) {
      guard.checkChange("make a new variant");
    }
    return (ComponentKey<T>) components.variant(type, name).key();
  }

  @Override
  public final ComponentDefinition define(String name) {
    return new StructDefinition(
        readable().components(), name, () -> guard.checkChange("define a component"));
  }

  @Override
  public final List<ComponentKey<?>> components() {
    return readable().components().all().stream().<ComponentKey<?>>map(ComponentInfo::key).toList();
  }

  @Override
  public final ComponentKey<?> component(String name) {
    return readable().components().named(name).key();
  }

  @Override
  public final @Nullable Object getField(Entity entity, ComponentKey<?> key, String field) {
    return readable().inspector().getField(Arguments.id(entity), components.of(key), field);
  }

  @Override
  public final void setField(
      Entity entity, ComponentKey<?> key, String field, @Nullable Object value) {
    guard.checkChange("set a field by name", "set(entity, key.of(value))");
    engine.inspector().setField(Arguments.id(entity), components.of(key), field, value);
  }

  @Override
  public final Snapshot snapshot() {
    return engine.snapshots().capture();
  }

  @Override
  public final Snapshot snapshot(Snapshot reuse) {
    return engine.snapshots().capture(reuse);
  }

  @Override
  public final void restore(Snapshot snapshot) {
    engine.snapshots().restore(snapshot);
  }

  @Override
  public final void save(Path file) {
    Saving.BINARY.save(engine, file);
  }

  @Override
  public final void save(OutputStream out) {
    Saving.BINARY.save(engine, out);
  }

  @Override
  public final void load(Path file, LoadOption... options) {
    Saving.BINARY.load(engine, FileSource.of(file), options);
  }

  @Override
  public final Map<Entity, Entity> merge(Path file, LoadOption... options) {
    return Saving.BINARY.merge(engine, FileSource.of(file), options);
  }

  @Override
  public final void load(InputStream in, LoadOption... options) {
    Saving.BINARY.load(engine, FileSource.of(in), options);
  }

  @Override
  public final Map<Entity, Entity> merge(InputStream in, LoadOption... options) {
    return Saving.BINARY.merge(engine, FileSource.of(in), options);
  }

  @Override
  public final void saveJson(Path file) {
    Saving.JSON.save(engine, file);
  }

  @Override
  public final void saveJson(OutputStream out) {
    Saving.JSON.save(engine, out);
  }

  @Override
  public final void loadJson(Path file, LoadOption... options) {
    Saving.JSON.load(engine, FileSource.of(file), options);
  }

  @Override
  public final Map<Entity, Entity> mergeJson(Path file, LoadOption... options) {
    return Saving.JSON.merge(engine, FileSource.of(file), options);
  }

  @Override
  public final void loadJson(InputStream in, LoadOption... options) {
    Saving.JSON.load(engine, FileSource.of(in), options);
  }

  @Override
  public final Map<Entity, Entity> mergeJson(InputStream in, LoadOption... options) {
    return Saving.JSON.merge(engine, FileSource.of(in), options);
  }

  private void setResource(ResourceCell cell, Object resource) {
    engine.scheduler().listener().setting(cell, resource);
    cell.value = resource;
  }

  private Engine readable() {
    guard.checkRead();
    return engine;
  }

  private int locate(Entity entity) {
    guard.checkRead();
    return entities.locate(Arguments.id(entity));
  }

  private boolean has(int location, ComponentInfo component) {
    return location >= 0 && storage.present(location, component) != null;
  }

  private Object get(Entity entity, ComponentInfo component) {
    Object value = component.valueAt(locate(entity));
    if (value == null) {
      throw component.missing(entity.id());
    }
    return value;
  }
}
