package dev.colonnade.internal.storage.aggregate;

import dev.colonnade.Lookup;
import dev.colonnade.internal.change.ChangeClock;
import dev.colonnade.internal.change.StructureVersion;
import dev.colonnade.internal.change.WatchedComponent;
import dev.colonnade.internal.component.Columns;
import dev.colonnade.internal.component.ComponentInfo;
import dev.colonnade.internal.component.ComponentList;
import dev.colonnade.internal.component.Filter;
import dev.colonnade.internal.entity.EntityTable;
import dev.colonnade.internal.storage.FieldVisitor;
import dev.colonnade.internal.storage.GeneralLookup;
import dev.colonnade.internal.storage.Matcher;
import dev.colonnade.internal.storage.MutableStorage;
import dev.colonnade.internal.storage.ReportingMarks;
import dev.colonnade.internal.storage.Runs;
import dev.colonnade.internal.storage.StorageImage;
import dev.colonnade.internal.util.IntList;
import dev.colonnade.internal.util.Invariants;
import dev.colonnade.spi.GameObject;
import dev.colonnade.spi.Matches;
import dev.colonnade.spi.Part;
import dev.colonnade.spi.PartLookup;
import dev.colonnade.spi.RowIterator;
import dev.colonnade.spi.RowReader;
import dev.colonnade.spi.Run;
import dev.colonnade.spi.Store;
import dev.colonnade.spi.SystemBody;
import dev.colonnade.spi.ValueType;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.IntConsumer;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/** The aggregation layout: one dense list of game objects, whose gaps are filled from its end. */
public final class AggregateStorage implements MutableStorage {
  static final GameObject[] NO_PARENTS = {};

  private static final int OBJECT_BYTES = 40;
  private static final int PART_BYTES = 24;
  private static final int LISTED_BATCH = 256;

  final ChangeClock clock;

  // Places [0, size) are live, and the rest are null.
  GameObject[] objects = new GameObject[16];
  int size;

  private final EntityTable entities;
  private final StructureVersion structure;
  private final List<ObjectStore> stores = new ArrayList<>();

  public AggregateStorage(EntityTable entities, StructureVersion structure, ChangeClock clock) {
    this.entities = entities;
    this.structure = structure;
    this.clock = clock;
  }

  @Override
  public void register(ComponentInfo component) {
    // A registration that failed further on may have left a store under this id.
    stores.subList(component.id, stores.size()).clear();
    stores.add(new ObjectStore(component, entities, this));
  }

  @Override
  public ObjectStore store(ComponentInfo component) {
    return stores.get(component.id);
  }

  @Override
  public void spawn(long id, ComponentList types, Object[] values, int first) {
    place(newObject(id, types, values, first), types);
  }

  @Override
  public void spawnMany(long[] ids, ComponentList types, Object[] values) {
    GameObject[] made = new GameObject[ids.length];
    Arrays.setAll(made, i -> newObject(ids[i], types, values, 0));
    makeRoom(made.length);
    for (GameObject object : made) {
      place(object, types);
    }
  }

  @Override
  public void spawnBlank(long id, ComponentList types) {
    GameObject object = new GameObject(id);
    for (ComponentInfo component : types.components) {
      Part part = newPart(component);
      object.put(part);
      if (component.type().columns().isEmpty()) {
        component.type().load(part, new Object[0], 0, 0);
      }
    }
    place(object, types);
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
    GameObject object = objects[location];
    ComponentInfo[] components = types.components;
    if (components.length == 1) {
      set(object, components[0], null, values[first]);
      return;
    }
    // All that is new is made before anything is set.
    @Nullable Part[] made = null;
    for (int i = 0, count = 0; i < components.length; i++) {
      if (object.get(store(components[i])) == null) {
        made = made != null ? made : new Part[components.length];
        made[i] = newPart(components[i]);
        object.makeRoom(++count);
      }
    }
    for (int i = 0; i < components.length; i++) {
      set(object, components[i], made == null ? null : made[i], values[first + i]);
    }
  }

  @Override
  public boolean remove(int index, int location, ComponentInfo component) {
    Part part = objects[location].find(store(component));
    if (part == null) {
      return false;
    }
    objects[location].remove(part);
    count(part, -1);
    structure.changed();
    return true;
  }

  @Override
  public void despawnAll(Matcher matcher) {
    // Backwards, so that each gap is filled by an object that has been tested.
    for (int at = size - 1; at >= 0; at--) {
      if (((ObjectMatcher) matcher).matches(at)) {
        despawn(indexAt(at), at);
      }
    }
  }

  @Override
  public void setAll(Matcher matcher, ComponentList types, Object[] values) {
    Runs matches = matcher.runs();
    for (int at = matches.next(); at >= 0; at = matches.next()) {
      set(indexAt(at), at, types, values, 0);
    }
  }

  @Override
  public int removeAll(Matcher matcher, ComponentInfo component) {
    int count = 0;
    Runs matches = matcher.runs();
    for (int at = matches.next(); at >= 0; at = matches.next()) {
      count += remove(indexAt(at), at, component) ? 1 : 0;
    }
    return count;
  }

  @Override
  public @Nullable ComponentInfo present(int location, ComponentInfo component) {
    Part part = objects[location].find(store(component));
    return part == null ? null : ObjectStore.of(part).component;
  }

  @Override
  public @Nullable Object find(int location, ComponentInfo component) {
    return objects[location].valueOf(store(component));
  }

  @Override
  public ComponentInfo[] componentsAt(int location) {
    List<ComponentInfo> components = new ArrayList<>();
    for (Part part : objects[location].buckets()) {
      if (part != null) {
        components.add(ObjectStore.of(part).component);
      }
    }
    components.sort(ComponentInfo.BY_NAME);
    return components.toArray(new ComponentInfo[0]);
  }

  @Override
  public int indexAt(int location) {
    return (int) objects[location].id();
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
  public void readColumn(IntList locations, ComponentInfo component, int column, Object array) {
    Object[] row = Columns.allocate(component.type().columns(), 1);
    for (int i = 0; i < locations.size(); i++) {
      readFields(locations.get(i), component, row, 0);
      Columns.copy(row[column], 0, array, i);
    }
  }

  @Override
  public void writeColumn(IntList locations, ComponentInfo component, int column, Object array) {
    Object[] row = Columns.allocate(component.type().columns(), 1);
    for (int i = 0; i < locations.size(); i++) {
      readFields(locations.get(i), component, row, 0);
      Columns.copy(array, i, row[column], 0);
      writeFields(locations.get(i), component, row, 0);
    }
  }

  @Override
  public void visitFields(FieldVisitor visitor) {
    Object[][] rows = new Object[stores.size()][];
    int[] index = new int[1];
    for (int location = 0; location < size; location++) {
      index[0] = indexAt(location);
      for (ComponentInfo component : componentsAt(location)) {
        if (rows[component.id] == null) {
          rows[component.id] = Columns.allocate(component.type().columns(), 1);
        }
        readFields(location, component, rows[component.id], 0);
        visitor.visit(component, rows[component.id], 0, index, 0, 1);
      }
    }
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
  public void reportWrites(ComponentInfo component, IntConsumer listener) {
    ObjectStore store = store(component);
    store.writeListener = listener;
    for (int location = 0; location < size; location++) {
      Part part = objects[location].get(store);
      if (part != null) {
        PartReports.install(listener, part);
      }
    }
  }

  @Override
  public Matcher matcher(Filter filter) {
    return new ObjectMatcher(this, filter);
  }

  @Override
  public Lookup<?> lookup(ComponentInfo component, boolean views) {
    if (views) {
      return new PartViews(store(component), this::objectAt);
    }
    return !component.isFamily() && component.type() instanceof ValueType<?> value
        ? value.partValues(store(component), this::objectAt)
        : new GeneralLookup(entities, this, component);
  }

  @Override
  public void runListed(
      SystemBody body, Run run, int[] locations, int[] parents, int from, int to) {
    GameObject[] batch = new GameObject[Math.min(LISTED_BATCH, to - from)];
    @Nullable GameObject[] batchParents =
        parents.length == 0 ? NO_PARENTS : new GameObject[batch.length];
    for (int start = from; start < to; start += batch.length) {
      int count = Math.min(batch.length, to - start);
      for (int i = 0; i < count; i++) {
        batch[i] = objects[locations[start + i]];
        if (parents.length != 0) {
          batchParents[i] = parents[start + i] < 0 ? null : objects[parents[start + i]];
        }
      }
      body.runObjects(run, batch, batchParents, ObjectFilter.NONE, 0, count);
    }
  }

  @Override
  public Iterator<Object> rows(RowReader reader, Matches matches, boolean separate) {
    return new RowIterator<>(matches) {
      @Override
      protected Object at(int location) {
        return separate ? reader.fromObject(objects[location]) : reader.cursorAt(objects[location]);
      }
    };
  }

  @Override
  public void clear() {
    for (int id = 0; id < stores.size(); id++) {
      stores.get(id).population = 0;
    }
    Arrays.fill(objects, 0, size, null);
    size = 0;
    structure.changed();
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
      bytes += bytesAt(location);
    }
    return new Usage(0, 0, bytes);
  }

  @Override
  public List<Group> groups() {
    Map<List<ComponentInfo>, Group> groups = new HashMap<>();
    for (int location = 0; location < size; location++) {
      List<ComponentInfo> dense = new ArrayList<>(Arrays.asList(componentsAt(location)));
      dense.removeIf(ComponentInfo::isSparse);
      groups.merge(
          dense,
          new Group(dense, 1, bytesAt(location)),
          (old, one) -> new Group(dense, old.entities() + 1, old.bytes() + one.bytes()));
    }
    return new ArrayList<>(groups.values());
  }

  private long bytesAt(int location) {
    long bytes = OBJECT_BYTES + (long) objects[location].buckets().length * Integer.BYTES;
    for (ComponentInfo component : componentsAt(location)) {
      bytes += PART_BYTES + Columns.rowBytes(component.type().columns());
    }
    return bytes;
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
              part.owner == object
                  && object.find(store(ObjectStore.of(part).component.familyOrSelf())) == part,
              "a part is its owner's one of its family");
          counts.merge(ObjectStore.of(part).component, 1, Integer::sum);
        }
      }
    }
    counts.forEach(
        (component, count) ->
            Invariants.hold(store(component).population == count, "populations are exact"));
  }

  Part partAt(int location, ComponentInfo component) {
    return Objects.requireNonNull(objects[location].find(store(component)));
  }

  /** Adds an object to the list, without telling the entity table. */
  void append(GameObject object) {
    makeRoom(1);
    objects[size++] = object;
    structure.changed();
  }

  /** Makes a part that is unfilled, and belongs to no object. */
  Part newPart(ComponentInfo component) {
    Part part = component.type().newPart();
    ObjectStore store = store(component);
    part.type = store;
    WatchedComponent watched = clock.watched(component);
    if (watched != null) {
      part.marks = new PartStamps(watched, clock.now(), clock.now());
    }
    if (store.writeListener != null) {
      PartReports.install(store.writeListener, part);
    }
    return part;
  }

  /** Gives a listed object a part, in place of the one of its family. */
  Part attach(GameObject object, Part part) {
    count(object.put(part), -1);
    count(part, 1);
    return part;
  }

  /**
   * Sets a component. If the object lacks it, it gets the part that was {@code made}, or a new one.
   */
  private void set(GameObject object, ComponentInfo component, @Nullable Part made, Object value) {
    Part part = object.get(store(component));
    if (part == null) {
      part = attach(object, made != null ? made : newPart(component));
      structure.changed();
    } else if (ReportingMarks.stampsAmong(part.marks) instanceof PartStamps stamps) {
      stamps.changed = clock.now();
    }
    component.type().set(part, ComponentList.value(value));
  }

  private GameObject newObject(long id, ComponentList types, Object[] values, int first) {
    GameObject object = new GameObject(id);
    for (int i = 0; i < types.components.length; i++) {
      Part part = newPart(types.components[i]);
      types.components[i].type().set(part, ComponentList.value(values[first + i]));
      object.put(part);
    }
    return object;
  }

  private void place(GameObject object, ComponentList types) {
    append(object);
    entities.place(object.id(), size - 1);
    for (ComponentInfo component : types.components) {
      count(store(component), 1);
    }
  }

  private void makeRoom(int more) {
    if (size + more > objects.length) {
      objects = Arrays.copyOf(objects, Math.max(size + more, size * 2));
    }
  }

  private GameObject objectAt(int location) {
    return objects[location];
  }

  private void count(@Nullable Part part, int change) {
    if (part != null) {
      count(ObjectStore.of(part), change);
    }
  }

  private void count(ObjectStore store, int change) {
    store.population += change;
    if (store.component.family != null) {
      store(store.component.family).population += change;
    }
  }

  /** A component object is its own view. */
  private static final class PartViews extends PartLookup {
    PartViews(Store store, IntFunction<GameObject> objects) {
      super(store, objects);
    }

    @Override
    protected Object of(Part part) {
      return part;
    }
  }
}
