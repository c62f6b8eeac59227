package dev.colonnade.internal.aggregate;

import dev.colonnade.Lookup;
import dev.colonnade.internal.entity.EntityTable;
import dev.colonnade.internal.storage.ChangeClock;
import dev.colonnade.internal.storage.Columns;
import dev.colonnade.internal.storage.FieldReader;
import dev.colonnade.internal.storage.Filter;
import dev.colonnade.internal.storage.Matcher;
import dev.colonnade.internal.storage.ObjectFilter;
import dev.colonnade.internal.storage.Shape;
import dev.colonnade.internal.storage.Slot;
import dev.colonnade.internal.storage.SlotLookup;
import dev.colonnade.internal.storage.Storage;
import dev.colonnade.internal.storage.StorageImage;
import dev.colonnade.internal.storage.Structure;
import dev.colonnade.internal.util.Invariants;
import dev.colonnade.spi.GameObject;
import dev.colonnade.spi.Part;
import dev.colonnade.spi.PartLookup;
import dev.colonnade.spi.RowReader;
import dev.colonnade.spi.Run;
import dev.colonnade.spi.SystemBody;
import dev.colonnade.spi.ValueType;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The aggregation layout: one dense list of game objects, whose gaps are filled from its end. */
public final class AggregateStorage implements Storage {
  private static final int OBJECT_BYTES = 40;
  private static final int PART_BYTES = 24;
  private static final int LISTED_BATCH = 256;

  final Structure structure;

  // Places [0, size) are live, and the rest are null.
  GameObject[] objects = new GameObject[16];
  int size;

  private final EntityTable entities;
  private final ChangeClock clock;

  public AggregateStorage(EntityTable entities, Structure structure, ChangeClock clock) {
    this.entities = entities;
    this.structure = structure;
    this.clock = clock;
  }

  @Override
  public void spawn(long id, Shape shape, Object[] values, int first) {
    GameObject object = place(id);
    for (int i = 0; i < shape.slots.length; i++) {
      Slot slot = shape.slots[i];
      slot.type().set(attach(object, slot), Shape.value(values[first + i]));
    }
  }

  @Override
  public void spawnMany(long[] ids, Shape shape, Object[] values) {
    for (long id : ids) {
      spawn(id, shape, values, 0);
    }
  }

  @Override
  public void spawnBlank(long id, Shape shape) {
    GameObject object = place(id);
    for (Slot slot : shape.slots) {
      Part part = attach(object, slot);
      if (slot.type().columns().isEmpty()) {
        slot.type().load(part, new Object[0], 0, 0);
      }
    }
  }

  @Override
  @SuppressWarnings("NullAway") // Places beyond the size are null.
  public void despawn(int index, int location) {
    GameObject object = objects[location];
    for (Part part : object.buckets()) {
      count(part, -1);
    }
    GameObject last = objects[--size];
    objects[location] = last;
    objects[size] = null;
    entities.move((int) last.id(), location);
    entities.release(index);
    structure.changed();
  }

  @Override
  public void set(int index, int location, Shape shape, Object[] values, int first) {
    for (int i = 0; i < shape.slots.length; i++) {
      set(objects[location], shape.slots[i], values[first + i]);
    }
  }

  @Override
  public boolean remove(int index, int location, Slot slot) {
    Part part = ObjectFilter.partOf(objects[location], slot);
    if (part == null) {
      return false;
    }
    objects[location].remove(part);
    count(part, -1);
    structure.changed();
    return true;
  }

  @Override
  public @Nullable Slot present(int location, Slot slot) {
    Part part = ObjectFilter.partOf(objects[location], slot);
    return part == null ? null : Slot.of(part);
  }

  @Override
  public @Nullable Object find(int location, Slot slot) {
    return slot.valueOf(objects[location]);
  }

  @Override
  public Slot[] componentsAt(int location) {
    List<Slot> slots = new ArrayList<>();
    for (Part part : objects[location].buckets()) {
      if (part != null) {
        slots.add(Slot.of(part));
      }
    }
    slots.sort(Slot.BY_NAME);
    return slots.toArray(Slot[]::new);
  }

  @Override
  public int indexAt(int location) {
    return (int) objects[location].id();
  }

  @Override
  public GameObject objectAt(int location) {
    return objects[location];
  }

  @Override
  public void readFields(int location, Slot slot, Object[] arrays, int row) {
    slot.type().store(partAt(location, slot), arrays, 0, row);
  }

  @Override
  public void writeFields(int location, Slot slot, Object[] arrays, int row) {
    slot.type().load(partAt(location, slot), arrays, 0, row);
  }

  @Override
  public FieldReader fieldReader(Slot slot, int column) {
    Object[] scratch = Columns.allocate(slot.type().columns(), 1);
    return new FieldReader() {
      @Override
      public long orderedBits(int location) {
        readFields(location, slot, scratch, 0);
        long bits = Columns.orderedBits(scratch[column], 0);
        Columns.forget(scratch, 0, 1);
        return bits;
      }

      @Override
      public @Nullable Object reference(int location) {
        readFields(location, slot, scratch, 0);
        Object reference = ((Object[]) scratch[column])[0];
        Columns.forget(scratch, 0, 1);
        return reference;
      }
    };
  }

  @Override
  public long stampAt(int location, Slot slot, boolean added) {
    PartMarks marks = PartMarks.of(partAt(location, slot));
    return added ? marks.added : marks.changed;
  }

  @Override
  public void setStamps(int location, Slot slot, long changed, long added) {
    PartMarks marks = PartMarks.of(partAt(location, slot));
    marks.changed = changed;
    marks.added = added;
  }

  @Override
  public Matcher matcher(Filter filter) {
    return new ObjectMatcher(this, filter);
  }

  @Override
  public Lookup<?> lookup(Slot slot, boolean views) {
    if (views) {
      return new ViewLookup(slot);
    }
    return !slot.isFamily() && slot.type() instanceof ValueType<?> value
        ? value.partValues(slot)
        : new SlotLookup(entities, this, slot);
  }

  @Override
  public void runListed(SystemBody body, Run run, int[] locations, int from, int to) {
    GameObject[] batch = new GameObject[Math.min(LISTED_BATCH, to - from)];
    for (int start = from; start < to; start += batch.length) {
      int count = Math.min(batch.length, to - start);
      for (int i = 0; i < count; i++) {
        batch[i] = objects[locations[start + i]];
      }
      body.runObjects(run, batch, 0, count);
    }
  }

  @Override
  public Object rowAt(RowReader reader, int location) {
    return reader.fromObject(objects[location]);
  }

  @Override
  public void clear() {
    dropObjects();
    entities.releaseAll();
  }

  @Override
  public void compact() {}

  @Override
  public void trim() {
    objects = Arrays.copyOf(objects, Math.max(size, 1));
    structure.changed();
  }

  @Override
  public StorageImage newImage() {
    return new ObjectImage(this);
  }

  @Override
  public Usage usage() {
    long bytes = (long) objects.length * Integer.BYTES;
    for (int location = 0; location < size; location++) {
      bytes += OBJECT_BYTES + (long) objects[location].buckets().length * Integer.BYTES;
      for (Slot slot : componentsAt(location)) {
        bytes += PART_BYTES + slot.type().columns().stream().mapToLong(Columns::bytesPerRow).sum();
      }
    }
    return new Usage(0, 0, bytes);
  }

  @Override
  public void checkInvariants() {
    Invariants.hold(size == entities.aliveCount(), "every living entity has an object");
    Invariants.hold(
        Arrays.stream(objects, size, objects.length).allMatch(Objects::isNull),
        "dead places hold no objects");
    Map<Slot, Integer> counts = new HashMap<>();
    for (int location = 0; location < size; location++) {
      GameObject object = objects[location];
      Invariants.hold(entities.locate(object.id()) == location, "the table points at each object");
      for (Part part : object.buckets()) {
        if (part != null) {
          Invariants.hold(
              part.owner == object && object.getFamily(Slot.of(part)) == part,
              "a part is its owner's one of its family");
          counts.merge(Slot.of(part), 1, Integer::sum);
        }
      }
    }
    counts.forEach(
        (slot, count) -> Invariants.hold(slot.population == count, "populations are exact"));
  }

  Part partAt(int location, Slot slot) {
    return Objects.requireNonNull(ObjectFilter.partOf(objects[location], slot));
  }

  /** Adds an object to the list, without telling the entity table. */
  GameObject append(long id) {
    if (size == objects.length) {
      objects = Arrays.copyOf(objects, size * 2);
    }
    GameObject object = new GameObject(id);
    objects[size++] = object;
    structure.changed();
    return object;
  }

  /** Gives an object a new, unfilled part, in place of the one of its family. */
  Part attach(GameObject object, Slot slot) {
    Part part = slot.type().newPart();
    part.type = slot;
    if (slot.isWatched()) {
      part.marks = new PartMarks(slot, clock.now(), clock.now());
    }
    count(object.put(part), -1);
    count(part, 1);
    return part;
  }

  /** Empties the list, without telling the entity table. */
  void dropObjects() {
    for (int location = 0; location < size; location++) {
      for (Part part : objects[location].buckets()) {
        count(part, -1);
      }
    }
    Arrays.fill(objects, 0, size, null);
    size = 0;
    structure.changed();
  }

  private void set(GameObject object, Slot slot, Object value) {
    Part part = object.get(slot);
    if (part == null) {
      part = attach(object, slot);
      structure.changed();
    } else if (slot.isWatched()) {
      PartMarks.of(part).changed = clock.now();
    }
    slot.type().set(part, Shape.value(value));
  }

  private GameObject place(long id) {
    entities.place(id, size);
    return append(id);
  }

  private static void count(@Nullable Part part, int change) {
    if (part != null) {
      Slot slot = Slot.of(part);
      slot.population += change;
      if (slot.family != null) {
        slot.family.population += change;
      }
    }
  }

  /** A component object is its own view. */
  private static final class ViewLookup extends PartLookup {
    ViewLookup(Slot slot) {
      super(slot);
    }

    @Override
    protected Object of(Part part) {
      return part;
    }
  }
}
