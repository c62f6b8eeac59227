package dev.colonnade.internal.state;

import static dev.colonnade.internal.util.Backports.toReadOnlyList;

import dev.colonnade.internal.component.Columns;
import dev.colonnade.internal.component.ComponentInfo;
import dev.colonnade.internal.component.ComponentRegistry;
import dev.colonnade.internal.component.Filter;
import dev.colonnade.internal.data.ColumnSchema;
import dev.colonnade.internal.data.DataTypes;
import dev.colonnade.internal.difference.FrozenState;
import dev.colonnade.internal.mutation.Mutations;
import dev.colonnade.internal.storage.Matcher;
import dev.colonnade.internal.storage.Storage;
import dev.colonnade.internal.storage.StorageImage;
import dev.colonnade.internal.util.IntList;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The components of every entity, with their change stamps. */
public final class ComponentState implements State<ComponentState.Image> {
  private final ComponentRegistry registry;
  private final Storage storage;
  private final Mutations mutations;
  private final DataTypes types;

  // For each component seen so far, its holders; empty if a shallow copy of it is enough.
  private final Map<ComponentInfo, Optional<Matcher>> holders = new HashMap<>();

  /** A shallow copy of the storage, and deep copies of the objects that it would share. */
  public record Image(StorageImage storage, List<DeepColumn> objects) {}

  /** One column of a component, on the entities at some locations. */
  record DeepColumn(ComponentInfo component, int column, IntList locations, ObjectCopies copies) {}

  public ComponentState(
      ComponentRegistry registry, Storage storage, Mutations mutations, DataTypes types) {
    this.registry = registry;
    this.storage = storage;
    this.mutations = mutations;
    this.types = types;
  }

  @Override
  public Supplier<Image> prepareCapture(@Nullable Image reuse) {
    List<DeepColumn> objects = new ArrayList<>();
    for (ComponentInfo component : registry.all()) {
      // No lambdas here: each would be garbage for every component in every snapshot.
      Optional<Matcher> matcher = holders.get(component);
      if (matcher == null) {
        matcher = holdersToCopy(component);
        holders.put(component, matcher);
      }
      if (matcher.isPresent()) {
        copyObjects(component, matcher.get(), objects);
      }
    }
    StorageImage copy = reuse != null ? reuse.storage : storage.newImage();
    return () -> {
      copy.capture();
      return new Image(copy, objects);
    };
  }

  @Override
  public Runnable prepareRestore(Image image) {
    List<Object> arrays =
        image.objects.stream().map(deep -> deep.copies.newValues()).collect(toReadOnlyList());
    return () -> {
      image.storage.restore();
      for (int i = 0; i < arrays.size(); i++) {
        DeepColumn deep = image.objects.get(i);
        mutations.putColumn(deep.locations, deep.component, deep.column, arrays.get(i));
      }
    };
  }

  @Override
  public void hash(Checksum checksum) {
    storage.visitFields(new ComponentHasher(checksum, types));
  }

  @Override
  public void freeze(FrozenState frozen) {
    frozen.addComponents(storage, types);
  }

  @Override
  public void clear() {
    mutations.clear();
  }

  @Override
  public void trim() {
    mutations.trim();
    registry.trim();
  }

  @Override
  public long bytes() {
    return storage.usage().bytes() + registry.bytes();
  }

  @Override
  public void checkInvariants() {
    storage.checkInvariants();
  }

  private void copyObjects(ComponentInfo component, Matcher matcher, List<DeepColumn> objects) {
    IntList locations = new IntList();
    matcher.collect(locations);
    List<ColumnSchema> columns = types.of(component.type());
    for (int i = 0; i < columns.size() && !locations.isEmpty(); i++) {
      if (ObjectCopies.isNeededFor(columns.get(i))) {
        Object values = Columns.allocate(columns.get(i).column(), locations.size());
        storage.readColumn(locations, component, i, values);
        objects.add(
            new DeepColumn(
                component,
                i,
                locations,
                new ObjectCopies(columns.get(i), (Object[]) values, true)));
      }
    }
  }

  private Optional<Matcher> holdersToCopy(ComponentInfo component) {
    return component.type().saved()
            && types.of(component.type()).stream().anyMatch(ObjectCopies::isNeededFor)
        ? Optional.of(storage.matcher(Filter.EVERYTHING.with(List.of(component))))
        : Optional.empty();
  }
}
