package dev.colonnade.internal.state;

import dev.colonnade.internal.component.Columns;
import dev.colonnade.internal.component.ComponentInfo;
import dev.colonnade.internal.component.ComponentRegistry;
import dev.colonnade.internal.component.Filter;
import dev.colonnade.internal.mutation.Mutations;
import dev.colonnade.internal.resource.Codecs;
import dev.colonnade.internal.storage.Matcher;
import dev.colonnade.internal.storage.Storage;
import dev.colonnade.internal.storage.StorageImage;
import dev.colonnade.internal.util.IntList;
import dev.colonnade.spi.Column;
import dev.colonnade.spi.ColumnKind;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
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
  private final Codecs codecs;

  // For each component seen so far, its holders; empty if it has nothing to encode.
  private final Map<ComponentInfo, Optional<Matcher>> holders = new HashMap<>();

  /** A shallow copy of the storage, and deep copies of the objects that it would share. */
  public record Image(StorageImage storage, List<Encoded> references) {}

  /** The references of one component, on the entities at some locations. */
  record Encoded(ComponentInfo component, IntList locations, EncodedRows rows) {}

  public ComponentState(
      ComponentRegistry registry, Storage storage, Mutations mutations, Codecs codecs) {
    this.registry = registry;
    this.storage = storage;
    this.mutations = mutations;
    this.codecs = codecs;
  }

  @Override
  public Supplier<Image> prepareCapture(@Nullable Image reuse) {
    List<Encoded> references = new ArrayList<>();
    for (ComponentInfo component : registry.all()) {
      holders
          .computeIfAbsent(component, this::holdersToEncode)
          .ifPresent(matcher -> references.add(encode(component, matcher)));
    }
    StorageImage copy = reuse != null ? reuse.storage : storage.newImage();
    return () -> {
      copy.capture();
      return new Image(copy, references);
    };
  }

  @Override
  public Runnable prepareRestore(Image image) {
    List<Runnable> decoded = image.references.stream().map(this::decode).toList();
    return () -> {
      image.storage.restore();
      decoded.forEach(Runnable::run);
    };
  }

  @Override
  public void hash(Checksum checksum) {
    Map<ComponentInfo, Object[]> scratch = new HashMap<>();
    IntList locations = new IntList();
    storage.matcher(Filter.EVERYTHING).collect(locations);
    for (int i = 0; i < locations.size(); i++) {
      int location = locations.get(i);
      for (ComponentInfo component : storage.componentsAt(location)) {
        if (component.type().saved()) {
          Object[] arrays =
              scratch.computeIfAbsent(
                  component, unseen -> Columns.allocate(unseen.type().columns(), 1));
          storage.readFields(location, component, arrays, 0);
          hash(checksum, storage.indexAt(location), component, arrays);
        }
      }
    }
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
    return storage.usage().bytes();
  }

  @Override
  public void checkInvariants() {
    storage.checkInvariants();
  }

  private void hash(Checksum checksum, int index, ComponentInfo component, Object[] arrays) {
    checksum.addValue(index, component.name().hashCode());
    for (int i = 0; i < arrays.length; i++) {
      Column column = component.type().columns().get(i);
      if (column.kind() == ColumnKind.ENTITY) {
        checksum.addReference(index, ((long[]) arrays[i])[0]);
      } else {
        checksum.addValue(index, ValueHashes.ofCell(column, arrays[i], 0, codecs));
      }
    }
  }

  private Encoded encode(ComponentInfo component, Matcher matcher) {
    Encoded encoded =
        new Encoded(component, new IntList(), new EncodedRows(component.type(), codecs));
    matcher.collect(encoded.locations);
    Object[] arrays = Columns.allocate(component.type().columns(), 1);
    for (int i = 0; i < encoded.locations.size(); i++) {
      storage.readFields(encoded.locations.get(i), component, arrays, 0);
      encoded.rows.add(arrays);
    }
    return encoded;
  }

  /** Decodes now, and returns what puts the objects in place once the storage is restored. */
  private Runnable decode(Encoded encoded) {
    Iterator<@Nullable Object> decoded = encoded.rows.decode();
    Object[] arrays = Columns.allocate(encoded.component.type().columns(), 1);
    return () -> {
      for (int i = 0; i < encoded.locations.size(); i++) {
        storage.readFields(encoded.locations.get(i), encoded.component, arrays, 0);
        encoded.rows.put(decoded, arrays);
        mutations.putFields(encoded.locations.get(i), encoded.component, arrays, 0);
      }
    };
  }

  private Optional<Matcher> holdersToEncode(ComponentInfo component) {
    return EncodedRows.isNeededFor(component.type())
        ? Optional.of(storage.matcher(Filter.EVERYTHING.with(List.of(component))))
        : Optional.empty();
  }
}
