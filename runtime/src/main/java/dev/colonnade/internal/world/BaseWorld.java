package dev.colonnade.internal.world;

import static dev.colonnade.internal.util.Backports.toReadOnlyList;

import dev.colonnade.Cause;
import dev.colonnade.ComponentDefinition;
import dev.colonnade.ComponentKey;
import dev.colonnade.Entity;
import dev.colonnade.LoadOption;
import dev.colonnade.Lookup;
import dev.colonnade.Query;
import dev.colonnade.Selection;
import dev.colonnade.Snapshot;
import dev.colonnade.SystemStats;
import dev.colonnade.Systems;
import dev.colonnade.World;
import dev.colonnade.WorldBuilder;
import dev.colonnade.WorldStats;
import dev.colonnade.internal.component.ComponentInfo;
import dev.colonnade.internal.component.StructDefinition;
import dev.colonnade.internal.event.EventQueue;
import dev.colonnade.internal.resource.ResourceCell;
import dev.colonnade.internal.schedule.Scheduler;
import dev.colonnade.internal.state.save.FileSink;
import dev.colonnade.internal.state.save.FileSource;
import dev.colonnade.internal.state.save.Format;
import dev.colonnade.internal.storage.Storage;
import dev.colonnade.internal.util.Arguments;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/**
 * Implements {@link World}. Each method checks that the call is allowed now, and hands it to the
 * part whose job it is.
 *
 * <p>Generated worlds inherit from this class, so it has no other instance method that they could
 * see: one might collide with the name of a schedule.
 */
public abstract class BaseWorld implements World {
  final WorldParts parts;

  @SuppressWarnings("this-escape") // The parts only keep the world, for systems that take it.
  protected BaseWorld(WorldBuilder<?> builder) {
    parts = ((BaseWorldBuilder<?>) builder).assemble(this);
  }

  protected static Scheduler schedulerOf(BaseWorld world) {
    return world.parts.scheduler;
  }

  @Override
  public final Entity spawn(Object... values) {
    return new Entity(parts.direct.spawn(values));
  }

  @Override
  public final List<Entity> spawnMany(int count, Object... values) {
    parts.guard.checkChange("spawn entities", "spawn(components) for each");
    return parts.runner.complete(() -> parts.bulk.spawnMany(count, values));
  }

  @Override
  public final List<Entity> spawnEach(int count, IntFunction<Object[]> values) {
    parts.guard.checkChange("spawn entities", "spawn(components) for each");
    return parts.runner.complete(() -> parts.bulk.spawnEach(count, values));
  }

  @Override
  public final boolean despawn(Entity entity) {
    return parts.direct.despawn(Arguments.id(entity));
  }

  @Override
  public final boolean isAlive(Entity entity) {
    return locate(entity) >= 0;
  }

  @Override
  public final void set(Entity entity, Object... values) {
    parts.direct.set(Arguments.id(entity), values);
  }

  @Override
  public final boolean remove(Entity entity, Class<?> type) {
    return parts.direct.remove(Arguments.id(entity), parts.registry.of(type));
  }

  @Override
  public final boolean remove(Entity entity, ComponentKey<?> key) {
    return parts.direct.remove(Arguments.id(entity), parts.registry.of(key));
  }

  @Override
  public final boolean has(Entity entity, Class<?> type) {
    return has(locate(entity), parts.registry.of(type));
  }

  @Override
  public final boolean has(Entity entity, ComponentKey<?> key) {
    return has(locate(entity), parts.registry.of(key));
  }

  @Override
  public final <T> T get(Entity entity, Class<T> type) {
    return type.cast(get(entity, parts.registry.of(type)));
  }

  @Override
  public final <T> T get(Entity entity, ComponentKey<T> key) {
    Object value = get(entity, parts.registry.of(key));
    return key.type().cast(value);
  }

  @Override
  public final <T> @Nullable T find(Entity entity, Class<T> type) {
    Object value = find(entity, parts.registry.of(type));
    return type.cast(value);
  }

  @Override
  public final <T> @Nullable T find(Entity entity, ComponentKey<T> key) {
    Object value = find(entity, parts.registry.of(key));
    return key.type().cast(value);
  }

  @Override
  @SuppressWarnings("unchecked") // The class picks the form.
  public final <T> Lookup<T> lookup(Class<T> type) {
    parts.guard.checkRead();
    ComponentInfo viewed = parts.registry.ofView(type);
    return (Lookup<T>)
        parts.storage.lookup(viewed != null ? viewed : parts.registry.of(type), viewed != null);
  }

  @Override
  @SuppressWarnings("unchecked") // A key's values are of its type.
  public final <T> Lookup<T> lookup(ComponentKey<T> key) {
    parts.guard.checkRead();
    return (Lookup<T>) parts.storage.lookup(parts.registry.of(key), false);
  }

  @Override
  public final int entityCount() {
    parts.guard.checkRead();
    return parts.entities.aliveCount();
  }

  @Override
  public final <R> Query<R> query(Class<R> row) {
    return readable().queries.query(row);
  }

  @Override
  public final Selection select(Class<?>... required) {
    return readable().queries.select(required);
  }

  @Override
  public final <T> T resource(Class<T> type) {
    return resource("", type);
  }

  @Override
  public final <T> T resource(String name, Class<T> type) {
    return readable().resources.get(name, type);
  }

  @Override
  public final void setResource(Object resource) {
    parts.guard.checkChange("set a resource", "setResource(resource)");
    setResource(parts.resources.cellFor(resource), resource);
  }

  @Override
  public final <T> void setResource(String name, Class<T> type, T resource) {
    parts.guard.checkChange("set a named resource");
    setResource(parts.resources.cellFor(name, type, resource), resource);
  }

  @Override
  public final void send(Object event) {
    parts.guard.checkSend();
    EventQueue queue = parts.events.of(Arguments.present(event, "event").getClass());
    parts.scheduler.listener().sending(queue, event);
    queue.send(event);
  }

  @Override
  public final void post(Consumer<World> work) {
    parts.scheduler.post(work);
  }

  @Override
  public final Systems systems() {
    return readable().scheduler.systems();
  }

  @Override
  public final WorldStats stats() {
    Storage.Usage usage = readable().storage.usage();
    return new Stats(
        parts.entities.aliveCount(),
        usage.archetypes(),
        usage.chunks(),
        parts.state.bytes(),
        parts.events.dropped(),
        parts.scheduler.stats());
  }

  @Override
  public final long checksum() {
    return readable().state.checksum();
  }

  @Override
  public final String describe(Entity entity) {
    return readable().reader.describe(Arguments.id(entity));
  }

  @Override
  public final void clear() {
    parts.guard.checkChange("clear the world");
    parts.runner.complete(() -> parts.state.clear(Cause.CLEARED));
  }

  @Override
  public final void trim() {
    parts.guard.checkChange("trim the world");
    parts.state.trim();
    parts.queries.trim();
  }

  @Override
  public final void close() {
    if (parts.guard.isClosed()) {
      return;
    }
    parts.guard.checkBetweenSteps("close the world");
    try {
      parts.state.clear(Cause.CLEARED);
      trim();
    } finally {
      parts.guard.close();
      parts.entities.close();
      parts.scheduler.close();
    }
    parts.runner.finish();
  }

  @Override
  public final void setParent(Entity child, Entity parent) {
    parts.direct.setParent(Arguments.id(child), parent);
  }

  @Override
  public final Entity parent(Entity entity) {
    return readable().reader.parent(entity);
  }

  @Override
  public final List<Entity> children(Entity entity) {
    return readable().reader.children(entity);
  }

  @Override
  @SuppressWarnings("unchecked") // A variant has its component's type.
  public final <T> ComponentKey<T> variant(Class<T> type, String name) {
    if (readable().registry.findVariant(type, name) == null) {
      parts.guard.checkChange("make a new variant");
    }
    return (ComponentKey<T>) parts.registry.variant(type, name).key();
  }

  @Override
  public final ComponentDefinition define(String name) {
    return new StructDefinition(
        readable().registry, name, () -> parts.guard.checkChange("define a component"));
  }

  @Override
  public final List<ComponentKey<?>> components() {
    return readable().registry.all().stream()
        .filter(component -> component != parts.registry.unsaved() || parts.unsaved.exist())
        .<ComponentKey<?>>map(ComponentInfo::key)
        .collect(toReadOnlyList());
  }

  @Override
  public final ComponentKey<?> component(String name) {
    return readable().registry.named(name).key();
  }

  @Override
  public final @Nullable Object getField(Entity entity, ComponentKey<?> key, String field) {
    return readable().reader.getField(Arguments.id(entity), parts.registry.of(key), field);
  }

  @Override
  public final void setField(
      Entity entity, ComponentKey<?> key, String field, @Nullable Object value) {
    parts.direct.setField(Arguments.id(entity), parts.registry.of(key), field, value);
  }

  @Override
  public final Snapshot snapshot() {
    return snapshot(parts.state.newSnapshot());
  }

  @Override
  public final Snapshot snapshot(Snapshot reuse) {
    return parts.state.capture(reuse);
  }

  @Override
  public final void restore(Snapshot snapshot) {
    parts.state.restore(snapshot);
  }

  @Override
  public final void save(Path file) {
    FileSink.write(file, parts.saver().save(Format.binary()));
  }

  @Override
  public final void save(OutputStream out) {
    FileSink.write(out, parts.saver().save(Format.binary()));
  }

  @Override
  public final void load(Path file, LoadOption... options) {
    parts.loader().load(Format.binary(), FileSource.of(file), options);
  }

  @Override
  public final Map<Entity, Entity> merge(Path file, LoadOption... options) {
    return parts.loader().merge(Format.binary(), FileSource.of(file), options);
  }

  @Override
  public final void load(InputStream in, LoadOption... options) {
    parts.loader().load(Format.binary(), FileSource.of(in), options);
  }

  @Override
  public final Map<Entity, Entity> merge(InputStream in, LoadOption... options) {
    return parts.loader().merge(Format.binary(), FileSource.of(in), options);
  }

  @Override
  public final void saveJson(Path file) {
    FileSink.write(file, parts.saver().save(Format.json()));
  }

  @Override
  public final void saveJson(OutputStream out) {
    FileSink.write(out, parts.saver().save(Format.json()));
  }

  @Override
  public final void loadJson(Path file, LoadOption... options) {
    parts.loader().load(Format.json(), FileSource.of(file), options);
  }

  @Override
  public final Map<Entity, Entity> mergeJson(Path file, LoadOption... options) {
    return parts.loader().merge(Format.json(), FileSource.of(file), options);
  }

  @Override
  public final void loadJson(InputStream in, LoadOption... options) {
    parts.loader().load(Format.json(), FileSource.of(in), options);
  }

  @Override
  public final Map<Entity, Entity> mergeJson(InputStream in, LoadOption... options) {
    return parts.loader().merge(Format.json(), FileSource.of(in), options);
  }

  private void setResource(ResourceCell cell, Object resource) {
    parts.scheduler.listener().setting(cell, resource);
    cell.value = resource;
  }

  private WorldParts readable() {
    parts.guard.checkRead();
    return parts;
  }

  private int locate(Entity entity) {
    parts.guard.checkRead();
    return parts.entities.locate(Arguments.id(entity));
  }

  private boolean has(int location, ComponentInfo component) {
    return location >= 0 && parts.storage.has(location, component);
  }

  private @Nullable Object find(Entity entity, ComponentInfo component) {
    int location = locate(entity);
    return location < 0 ? null : parts.storage.find(location, component);
  }

  private Object get(Entity entity, ComponentInfo component) {
    Object value = find(entity, component);
    if (value == null) {
      throw parts.storage.store(component).missing(entity.id());
    }
    return value;
  }

  private record Stats(
      int entities,
      int archetypes,
      int chunks,
      long bytes,
      long droppedEvents,
      List<SystemStats> systems)
      implements WorldStats {}
}
