package dev.colonnade.internal.state;

import dev.colonnade.internal.component.Columns;
import dev.colonnade.internal.component.ComponentInfo;
import dev.colonnade.internal.component.ComponentRegistry;
import dev.colonnade.internal.component.Filter;
import dev.colonnade.internal.mutation.Mutations;
import dev.colonnade.internal.resource.Codecs;
import dev.colonnade.internal.resource.FieldCodec;
import dev.colonnade.internal.storage.Matcher;
import dev.colonnade.internal.storage.Storage;
import dev.colonnade.internal.storage.StorageImage;
import dev.colonnade.internal.util.IntList;
import dev.colonnade.spi.Column;
import dev.colonnade.spi.ColumnKind;
import dev.colonnade.spi.DataType;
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
    storage.visitFields(
        (component, arrays, first, indexes, from, to) -> {
          if (component.type().saved()) {
            long name = component.name().hashCode();
            for (int row = from; row < to; row++) {
              checksum.addValue(indexes[row], name);
            }
            DataType<?> form = codecs.formOf(component.type());
            if (form == component.type()) {
              hashColumns(checksum, form, arrays, first, indexes, from, to);
            } else {
              Object[] fields = Columns.rowsOf(form, (Object[]) arrays[first], from, to);
              hashColumns(checksum, form, fields, 0, indexes, from, to);
            }
          }
        });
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

  /** Goes a column at a time, so that the hashes of many entities are worked on at once. */
  private void hashColumns(
      Checksum checksum,
      DataType<?> type,
      Object[] arrays,
      int first,
      int[] indexes,
      int from,
      int to) {
    for (int i = 0; i < type.columns().size(); i++) {
      hashColumn(checksum, type, type.columns().get(i), arrays[first + i], indexes, from, to);
    }
  }

  private void hashColumn(
      Checksum checksum,
      DataType<?> type,
      Column column,
      Object array,
      int[] indexes,
      int from,
      int to) {
    if (array instanceof float[] floats) {
      for (int row = from; row < to; row++) {
        checksum.addValue(indexes[row], Columns.orderedBits(floats[row]));
      }
    } else if (column.kind() == ColumnKind.ENTITY) {
      for (int row = from; row < to; row++) {
        checksum.addReference(indexes[row], ((long[]) array)[row]);
      }
    } else if (column.kind() == ColumnKind.REFERENCE) {
      FieldCodec codec = codecs.find(type, column);
      for (int row = from; row < to; row++) {
        // A codec need not cope with what is never saved.
        if (!checksum.isLeftOut(indexes[row])) {
          checksum.addValue(
              indexes[row], ValueHashes.ofObject(column.type(), ((Object[]) array)[row], codec));
        }
      }
    } else {
      for (int row = from; row < to; row++) {
        checksum.addValue(indexes[row], Columns.orderedBits(array, row));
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
