package dev.colonnade.internal.mutation;

import dev.colonnade.Commands;
import dev.colonnade.ComponentKey;
import dev.colonnade.Entity;
import dev.colonnade.internal.component.ComponentRegistry;
import dev.colonnade.internal.entity.EntityTable;
import dev.colonnade.internal.util.Arguments;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Checked commands, waiting in order. It is made of flat arrays, so a command makes no garbage of
 * its own.
 */
public final class CommandBuffer implements Commands {
  static final byte SPAWN = 0;
  static final byte DESPAWN = 1;
  static final byte SET = 2;
  static final byte REMOVE = 3;
  static final byte SET_PARENT = 4;
  static final byte SET_RESOURCE = 5;
  static final byte COPY = 6;
  static final byte SPAWN_TREE = 7;

  // These leave the entity table alone until they are applied, since threads share it.
  static final byte LATE_SPAWN = 8;
  static final byte LATE_DESPAWN = 9;
  static final byte LATE_COPY = 10;

  private static final int FIRST_CAPACITY = 8;

  // A command is a kind, an entity, a number and a subject. The number is the id of a parent or an
  // original, or the place in values of the first component; the subject is a ComponentList or a
  // ComponentInfo. Storing a reference costs a collector barrier, so a subject stays in its place
  // for the next command that needs the same. The length of kinds is the capacity: the others may
  // be longer.
  byte[] kinds = new byte[FIRST_CAPACITY];
  long[] ids = new long[FIRST_CAPACITY];
  long[] numbers = new long[FIRST_CAPACITY];
  @Nullable Object[] subjects = new Object[FIRST_CAPACITY];
  Object[] values = new Object[FIRST_CAPACITY];
  int size;

  private final ComponentRegistry registry;
  private final EntityTable entities;
  private int valueCount;
  private boolean open;
  private boolean ignoring;

  public CommandBuffer(ComponentRegistry registry, EntityTable entities) {
    this.registry = registry;
    this.entities = entities;
  }

  /** Another, empty buffer for the same world. */
  public CommandBuffer newSibling() {
    return new CommandBuffer(registry, entities);
  }

  public boolean isEmpty() {
    return size == 0;
  }

  /** A buffer takes commands only while its system or hook runs. */
  public void setOpen(boolean open) {
    this.open = open;
  }

  /**
   * Makes a buffer that is not open drop commands in silence. A spawn or copy then gives no entity.
   */
  void setIgnoring(boolean ignoring) {
    this.ignoring = ignoring;
  }

  @Override
  public Entity spawn(Object... components) {
    return new Entity(add(SPAWN, 0, 0, components));
  }

  /** Spawns entities that may refer to each other, as one command, and returns their root. */
  public Entity spawnTree(EntityTree tree) {
    if (!open) {
      // Refused or dropped like any other command.
      return spawn();
    }
    makeRoom(1, 1);
    ReservedTree reserved = new ReservedTree(tree, entities, registry);
    kinds[size] = SPAWN_TREE;
    numbers[size++] = valueCount;
    values[valueCount++] = reserved;
    return reserved.root;
  }

  @Override
  public Entity copy(Entity entity) {
    return new Entity(add(COPY, 0, Arguments.id(entity), null));
  }

  @Override
  public boolean despawn(Entity entity) {
    return add(DESPAWN, Arguments.id(entity), 0, null) != 0;
  }

  @Override
  public void set(Entity entity, Object... components) {
    add(SET, Arguments.id(entity), 0, components);
  }

  @Override
  public void remove(Entity entity, Class<?> type) {
    add(REMOVE, Arguments.id(entity), 0, type);
  }

  @Override
  public void remove(Entity entity, ComponentKey<?> key) {
    add(REMOVE, Arguments.id(entity), 0, key);
  }

  @Override
  public void setParent(Entity child, Entity parent) {
    add(SET_PARENT, Arguments.id(child), Arguments.id(parent), null);
  }

  @Override
  public void setResource(Object resource) {
    add(SET_RESOURCE, 0, 0, resource);
  }

  /**
   * Drops the commands, none of which has been applied. The entities that they reserved stay dead.
   */
  public void discard() {
    for (int i = 0; i < size; i++) {
      if (kinds[i] == SPAWN || kinds[i] == COPY) {
        entities.cancel(ids[i]);
      } else if (kinds[i] == SPAWN_TREE) {
        for (long id : ((ReservedTree) values[(int) numbers[i]]).ids) {
          entities.cancel(id);
        }
      } else if (kinds[i] == DESPAWN) {
        entities.unmarkDespawn(ids[i]);
      }
    }
    reset();
  }

  public void trim() {
    int capacity = Math.min(kinds.length, Math.max(size, FIRST_CAPACITY));
    kinds = Arrays.copyOf(kinds, capacity);
    ids = Arrays.copyOf(ids, capacity);
    numbers = Arrays.copyOf(numbers, capacity);
    subjects = Arrays.copyOf(subjects, capacity);
    values = Arrays.copyOf(values, Math.max(valueCount, FIRST_CAPACITY));
  }

  /**
   * Checks and queues one command. Returns the id of a spawn or copy, and 0 for a despawn that is
   * not the first.
   *
   * <p>This is one method, too large for HotSpot to inline, so that the systems which give commands
   * stay small in machine code. A system that grows too large is not inlined into its loop, and its
   * {@code Entity} is then allocated for every row, which slows the game suite's status and
   * turnover rows by a third or more.
   */
  @SuppressWarnings("NullAway") // Components are checked before they are kept.
  long add(byte kind, long entity, long other, @Nullable Object argument) {
    if (!open) {
      if (ignoring) {
        return 0;
      }
      throw new IllegalStateException(
          "These commands were kept after their system or hook returned. Take them as a parameter each time, or call the world between steps.");
    }
    Object subject = null;
    Object[] given = null;
    switch (kind) {
      case SPAWN, LATE_SPAWN -> {
        given = (Object[]) argument;
        subject = registry.listOf(given);
      }
      case SET -> {
        given = (Object[]) argument;
        subject = registry.listOf(given);
      }
      case REMOVE ->
          subject =
              argument instanceof ComponentKey<?> key
                  ? registry.of(key)
                  : registry.of((Class<?>) argument);
      case SET_RESOURCE -> given = new Object[] {Arguments.present(argument, "resource")};
      default -> {}
    }
    // What can fail comes first, so that a command is either queued or leaves no trace.
    if (size == kinds.length || (given != null && valueCount + given.length > values.length)) {
      makeRoom(1, given == null ? 0 : given.length);
    }
    long id = kind == SPAWN || kind == COPY ? entities.reserve() : entity;
    // A second despawn is queued too: the first may be in a buffer that is applied later.
    boolean repeated = kind == DESPAWN && !entities.markDespawn(id);
    kinds[size] = kind;
    ids[size] = id;
    numbers[size] = given == null ? other : keep(given);
    if (subject != null && subjects[size] != subject) {
      subjects[size] = subject;
    }
    size++;
    return repeated ? 0 : id;
  }

  /** Moves every command to the end of another buffer, the last one first. */
  void moveReversedTo(CommandBuffer stack) {
    stack.makeRoom(size, valueCount);
    while (size != 0) {
      int from = size - 1;
      int to = stack.size++;
      stack.kinds[to] = kinds[from];
      stack.ids[to] = ids[from];
      stack.subjects[to] = subjects[from];
      stack.numbers[to] = hasValues(from) ? stack.valueCount : numbers[from];
      if (hasValues(from)) {
        int count = valueCount - (int) numbers[from];
        System.arraycopy(values, (int) numbers[from], stack.values, stack.valueCount, count);
        stack.valueCount += count;
      }
      dropLast();
    }
  }

  /** Forgets the last command, which has been applied or moved. */
  void dropLast() {
    if (hasValues(--size)) {
      Arrays.fill(values, (int) numbers[size], valueCount, null);
      valueCount = (int) numbers[size];
    }
  }

  void reset() {
    Arrays.fill(values, 0, valueCount, null);
    size = 0;
    valueCount = 0;
  }

  private boolean hasValues(int command) {
    byte kind = kinds[command];
    return kind == SPAWN
        || kind == LATE_SPAWN
        || kind == SET
        || kind == SET_RESOURCE
        || kind == SPAWN_TREE;
  }

  private void makeRoom(int commands, int moreValues) {
    if (size + commands > kinds.length) {
      int capacity = Math.max(size + commands, size * 2);
      ids = Arrays.copyOf(ids, capacity);
      numbers = Arrays.copyOf(numbers, capacity);
      subjects = Arrays.copyOf(subjects, capacity);
      kinds = Arrays.copyOf(kinds, capacity);
    }
    if (valueCount + moreValues > values.length) {
      values = Arrays.copyOf(values, Math.max(valueCount + moreValues, valueCount * 2));
    }
  }

  // Copied, since the caller may fill its array again.
  private int keep(Object[] given) {
    int first = valueCount;
    for (Object value : given) {
      values[valueCount++] = value;
    }
    return first;
  }
}
