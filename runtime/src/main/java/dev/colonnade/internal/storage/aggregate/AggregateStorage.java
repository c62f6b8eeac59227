package dev.colonnade.internal.storage.aggregate;

import dev.colonnade.Lookup;
import dev.colonnade.internal.change.ChangeClock;
import dev.colonnade.internal.change.StructureVersion;
import dev.colonnade.internal.component.Columns;
import dev.colonnade.internal.component.ComponentInfo;
import dev.colonnade.internal.component.ComponentList;
import dev.colonnade.internal.component.Filter;
import dev.colonnade.internal.entity.EntityTable;
import dev.colonnade.internal.storage.FieldReader;
import dev.colonnade.internal.storage.GeneralLookup;
import dev.colonnade.internal.storage.Matcher;
import dev.colonnade.internal.storage.Storage;
import dev.colonnade.internal.storage.StorageImage;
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

  final StructureVersion structure;

  // Places [0, size) are live, and the rest are null.
  GameObject[] objects = new GameObject[16];
  int size;

  private final EntityTable entities;
  private final ChangeClock clock;

  public AggregateStorage(EntityTable entities, StructureVersion structure, ChangeClock clock) {
    this.entities = entities;
    this.structure = structure;
    this.clock = clock;
  }

  @Override
  public void spawn(long id, ComponentList types, Object[] values, int first) {
    GameObject object = place(id);
    for (int i = 0; i < types.components.length; i++) {
      ComponentInfo component = types.components[i];
      component.type().set(attach(object, component), ComponentList.value(values[first + i]));
    }
  }

  @Override
  public void spawnMany(long[] ids, ComponentList types, Object[] values) {
    for (long id : ids) {
      spawn(id, types, values, 0);
    }
  }

  @Override
  public void spawnBlank(long id, ComponentList types) {
    GameObject object = place(id);
    for (ComponentInfo component : types.components) {
      Part part = attach(object, component);
      if (component.type().columns().isEmpty()) {
        component.type().load(part, new Object[0], 0, 0);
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
  public void set(int index, int location, ComponentList types, Object[] values, int first) {
    for (int i = 0; i < types.components.length; i++) {
      set(objects[location], types.components[i], values[first + i]);
    }
  }

  @Override
  public boolean remove(int index, int location, ComponentInfo component) {
    Part part = ObjectFilter.partOf(objects[location], component);
    if (part == null) {
      return false;
    }
    objects[location].remove(part);
    count(part, -1);
    structure.changed();
    return true;
  }

  @Override
  public @Nullable ComponentInfo present(int location, ComponentInfo component) {
    Part part = ObjectFilter.partOf(objects[location], component);
    return part == null ? null : ComponentInfo.of(part);
  }

  @Override
  public @Nullable Object find(int location, ComponentInfo component) {
    return component.valueOf(objects[location]);
  }

  @Override
  public ComponentInfo[] componentsAt(int location) {
    List<ComponentInfo> components = new ArrayList<>();
    for (Part part : objects[location].buckets()) {
      if (part != null) {
        components.add(ComponentInfo.of(part));
      }
    }
    components.sort(ComponentInfo.BY_NAME);
    return components.toArray(ComponentInfo[]::new);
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
  public void readFields(int location, ComponentInfo component, Object[] arrays, int row) {
    component.type().store(partAt(location, component), arrays, 0, row);
  }

  @Override
  public void writeFields(int location, ComponentInfo component, Object[] arrays, int row) {
    component.type().load(partAt(location, component), arrays, 0, row);
  }

  @Override
  public FieldReader fieldReader(ComponentInfo component, int column) {
    Object[] scratch = Columns.allocate(component.type().columns(), 1);
    return new FieldReader() {
      @Override
      public long orderedBits(int location) {
        readFields(location, component, scratch, 0);
        long bits = Columns.orderedBits(scratch[column], 0);
        Columns.forget(scratch, 0, 1);
        return bits;
      }

      @Override
      public @Nullable Object reference(int location) {
        readFields(location, component, scratch, 0);
        Object reference = ((Object[]) scratch[column])[0];
        Columns.forget(scratch, 0, 1);
        return reference;
      }
    };
  }

  @Override
  public long stampAt(int location, ComponentInfo component, boolean added) {
    PartStamps marks = PartStamps.of(partAt(location, component));
    return added ? marks.added : marks.changed;
  }

  @Override
  public void setStamps(int location, ComponentInfo component, long changed, long added) {
    PartStamps marks = PartStamps.of(partAt(location, component));
    marks.changed = changed;
    marks.added = added;
  }

  @Override
  public Matcher matcher(Filter filter) {
    return new ObjectMatcher(this, filter);
  }

  @Override
  public Lookup<?> lookup(ComponentInfo component, boolean views) {
    if (views) {
      return new ViewLookup(component);
    }
    return !component.isFamily() && component.type() instanceof ValueType<?> value
        ? value.partValues(component)
        : new GeneralLookup(entities, this, component);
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
      for (ComponentInfo component : componentsAt(location)) {
        bytes +=
            PART_BYTES + component.type().columns().stream().mapToLong(Columns::bytesPerRow).sum();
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
    Map<ComponentInfo, Integer> counts = new HashMap<>();
    for (int location = 0; location < size; location++) {
      GameObject object = objects[location];
      Invariants.hold(entities.locate(object.id()) == location, "the table points at each object");
      for (Part part : object.buckets()) {
        if (part != null) {
          Invariants.hold(
              part.owner == object && object.getFamily(ComponentInfo.of(part)) == part,
              "a part is its owner's one of its family");
          counts.merge(ComponentInfo.of(part), 1, Integer::sum);
        }
      }
    }
    counts.forEach(
        (component, count) ->
            Invariants.hold(component.population == count, "populations are exact"));
  }

  Part partAt(int location, ComponentInfo component) {
    return Objects.requireNonNull(ObjectFilter.partOf(objects[location], component));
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
  Part attach(GameObject object, ComponentInfo component) {
    Part part = component.type().newPart();
    part.type = component;
    if (component.isWatched()) {
      part.marks = new PartStamps(component, clock.now(), clock.now());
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

  private void set(GameObject object, ComponentInfo component, Object value) {
    Part part = object.get(component);
    if (part == null) {
      part = attach(object, component);
      structure.changed();
    } else if (component.isWatched()) {
      PartStamps.of(part).changed = clock.now();
    }
    component.type().set(part, ComponentList.value(value));
  }

  private GameObject place(long id) {
    entities.place(id, size);
    return append(id);
  }

  private static void count(@Nullable Part part, int change) {
    if (part != null) {
      ComponentInfo component = ComponentInfo.of(part);
      component.population += change;
      if (component.family != null) {
        component.family.population += change;
      }
    }
  }

  /** A component object is its own view. */
  private static final class ViewLookup extends PartLookup {
    ViewLookup(ComponentInfo component) {
      super(component);
    }

    @Override
    protected Object of(Part part) {
      return part;
    }
  }
}
