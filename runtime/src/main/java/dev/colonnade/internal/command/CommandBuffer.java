package dev.colonnade.internal.command;

import dev.colonnade.Commands;
import dev.colonnade.ComponentKey;
import dev.colonnade.Entity;
import dev.colonnade.internal.entity.EntityTable;
import dev.colonnade.internal.storage.Components;
import dev.colonnade.internal.storage.Shape;
import dev.colonnade.internal.util.Arguments;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Checked commands, waiting in order. It is made of flat arrays, so a command makes no garbage of
 * its own.
 */
public final class CommandBuffer implements Commands {
  enum Kind {
    SPAWN,
    SPAWN_UNRESERVED,
    DESPAWN,
    SET,
    REMOVE,
    SET_PARENT,
    SET_RESOURCE;

    private static final Kind[] ALL = values();
  }

  private static final int FIRST_CAPACITY = 8;

  // A command is a kind, an entity, a number and a subject. The number is a parent's id, or the
  // place in values of the first component; the subject is a shape or a slot. Storing a reference
  // costs a collector barrier, so kinds are
  // bytes, and a subject stays for the next command that needs the same.
  private byte[] kinds = new byte[FIRST_CAPACITY];
  long[] ids = new long[FIRST_CAPACITY];
  long[] numbers = new long[FIRST_CAPACITY];
  @Nullable Object[] subjects = new Object[FIRST_CAPACITY];
  Object[] values = new Object[FIRST_CAPACITY];
  int size;

  private final Components components;
  private final EntityTable entities;
  private int valueCount;
  private boolean open;

  public CommandBuffer(Components components, EntityTable entities) {
    this.components = components;
    this.entities = entities;
  }

  public boolean isEmpty() {
    return size == 0;
  }

  /** A buffer takes commands only while its system or hook runs. */
  public void setOpen(boolean open) {
    this.open = open;
  }

  @Override
  public Entity spawn(Object... values) {
    checkOpen();
    Shape shape = components.shapeOf(values);
    long id = entities.reserve();
    add(Kind.SPAWN, id, keep(values), shape);
    return new Entity(id);
  }

  @Override
  public boolean despawn(Entity entity) {
    // It is queued even if it already is: the earlier command may be in a buffer that is applied
    // later.
    despawnUnreserved(entity);
    return entities.doom(entity.id());
  }

  @Override
  public void set(Entity entity, Object... values) {
    checkOpen();
    long id = Arguments.id(entity);
    Shape shape = components.shapeOf(values);
    add(Kind.SET, id, keep(values), shape);
  }

  @Override
  public void remove(Entity entity, Class<?> type) {
    checkOpen();
    add(Kind.REMOVE, Arguments.id(entity), 0, components.of(type));
  }

  @Override
  public void remove(Entity entity, ComponentKey<?> key) {
    checkOpen();
    add(Kind.REMOVE, Arguments.id(entity), 0, components.of(key));
  }

  @Override
  public void setParent(Entity child, Entity parent) {
    checkOpen();
    add(Kind.SET_PARENT, Arguments.id(child), Arguments.id(parent), null);
  }

  @Override
  public void setResource(Object resource) {
    checkOpen();
    add(Kind.SET_RESOURCE, 0, keep(new Object[] {Arguments.present(resource, "resource")}), null);
  }

  /** Queues a spawn without touching the entity table, which threads share. */
  void spawnUnreserved(Object[] values) {
    checkOpen();
    Shape shape = components.shapeOf(values);
    add(Kind.SPAWN_UNRESERVED, 0, keep(values), shape);
  }

  /** Queues a despawn without touching the entity table. */
  void despawnUnreserved(Entity entity) {
    checkOpen();
    add(Kind.DESPAWN, Arguments.id(entity), 0, null);
  }

  /**
   * Drops the commands, none of which has been applied. The entities that they reserved stay dead.
   */
  public void discard() {
    undo(0, size);
    reset();
  }

  /** Gives back what a range of unapplied commands holds in the entity table. */
  void undo(int from, int to) {
    for (int i = from; i < to; i++) {
      if (kindAt(i) == Kind.SPAWN) {
        entities.cancel(ids[i]);
      } else if (kindAt(i) == Kind.DESPAWN) {
        entities.spare(ids[i]);
      }
    }
  }

  Kind kindAt(int command) {
    return Kind.ALL[kinds[command]];
  }

  void reset() {

    Arrays.fill(values, 0, valueCount, null);
    size = 0;
    valueCount = 0;
  }

  public void trim() {
    resize(Math.max(size, FIRST_CAPACITY));
    values = Arrays.copyOf(values, Math.max(valueCount, FIRST_CAPACITY));
  }

  @SuppressWarnings("EnumOrdinal")
  private void add(Kind kind, long id, long number, @Nullable Object subject) {
    if (size == kinds.length) {
      resize(size * 2);
    }
    kinds[size] = (byte) kind.ordinal();
    ids[size] = id;
    numbers[size] = number;
    if (subject != null && subjects[size] != subject) {
      subjects[size] = subject;
    }
    size++;
  }

  // Copied, since the caller may fill its array again.
  private int keep(Object[] given) {
    int first = valueCount;
    if (first + given.length > values.length) {
      values = Arrays.copyOf(values, 2 * (first + given.length));
    }
    for (Object value : given) {
      values[valueCount++] = value;
    }
    return first;
  }

  private void resize(int capacity) {
    kinds = Arrays.copyOf(kinds, capacity);
    ids = Arrays.copyOf(ids, capacity);
    numbers = Arrays.copyOf(numbers, capacity);
    subjects = Arrays.copyOf(subjects, capacity);
  }

  private void checkOpen() {
    if (!open) {
      throw new IllegalStateException(
          "These commands were kept after their system or hook returned. Take them as a parameter each time, or call the world between steps.");
    }
  }
}
