package dev.colonnade.internal.state;

import static dev.colonnade.internal.state.Checksum.mix;

import dev.colonnade.internal.component.Columns;
import dev.colonnade.internal.component.Records;
import dev.colonnade.internal.data.DataTypes;
import dev.colonnade.internal.difference.FrozenState;
import dev.colonnade.internal.resource.FieldCodec;
import dev.colonnade.internal.resource.ResourceCell;
import dev.colonnade.internal.resource.Resources;
import dev.colonnade.spi.ColumnKind;
import dev.colonnade.spi.DataType;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Resources and the instances of system classes. A type that is annotated {@code @Resource} is
 * state unless it opts out, and any other type is state if it has a codec.
 */
public record ResourceState(
    Resources resources, Collection<ResourceCell> instances, DataTypes types)
    implements State<Map<ResourceCell, ResourceState.Copy>> {
  /** What makes a cell's value again, and the bytes that it does so from if it has a codec. */
  @SuppressWarnings("ArrayRecordComponent")
  public record Copy(Supplier<Object> maker, byte @Nullable [] bytes) {}

  @Override
  public Supplier<Map<ResourceCell, Copy>> prepareCapture(@Nullable Map<ResourceCell, Copy> reuse) {
    Map<ResourceCell, Copy> image = new LinkedHashMap<>();
    cells()
        .filter(cell -> cell.value != null)
        .forEach(cell -> image.put(cell, copy(cell, cell.get())));
    return () -> image;
  }

  @Override
  public Runnable prepareRestore(Map<ResourceCell, Copy> image) {
    ResourceFiller filler = new ResourceFiller(types);
    List<Runnable> steps = new ArrayList<>();
    image.forEach(
        (cell, copy) -> {
          Object value = copy.maker.get();
          steps.add(() -> filler.fill(cell, value, copy.bytes));
        });
    return () -> {
      cells().filter(cell -> !image.containsKey(cell)).forEach(cell -> cell.value = null);
      steps.forEach(Runnable::run);
    };
  }

  /** Only records count, and not the data inside their fields. */
  @Override
  public void hash(Checksum checksum) {
    for (ResourceCell cell : resources.all()) {
      Object value = cell.value;
      if (value != null && Records.isRecord(cell.data, value) && isState(cell)) {
        long name = ValueHashes.ofText(cell.name);
        checksum.addOther(
            cell.data != null && !types.codecs.has(cell.type)
                ? hashFields(name, cell.data, value, checksum)
                : mix(name, ValueHashes.ofObject(cell.type, value, types.codecs.find(cell))));
      }
    }
  }

  @Override
  public void freeze(FrozenState frozen) {
    cells()
        .filter(cell -> cell.value != null)
        .forEach(cell -> frozen.addResource(cell, instances.contains(cell), types));
  }

  private long hashFields(long start, DataType<?> data, Object value, Checksum checksum) {
    Object[] arrays = Columns.rowOf(data, value);
    long hash = mix(start, data.name().hashCode());
    for (int i = 0; i < arrays.length; i++) {
      if (arrays[i] instanceof Object[] objects) {
        hash = mix(hash, ValueHashes.ofCell(types.of(data).get(i), objects[0]));
      } else if (data.columns().get(i).kind() != ColumnKind.ENTITY) {
        hash = mix(hash, Columns.orderedBits(arrays[i], 0));
      }
    }
    for (int i = 0; i < arrays.length; i++) {
      if (data.columns().get(i).kind() == ColumnKind.ENTITY) {
        hash = mix(hash, checksum.hashOfReference(((long[]) arrays[i])[0]));
      }
    }
    return hash;
  }

  private Stream<ResourceCell> cells() {
    return Stream.concat(resources.all().stream(), instances.stream()).filter(this::isState);
  }

  private boolean isState(ResourceCell cell) {
    return isState(cell, types);
  }

  public static boolean isState(ResourceCell cell, DataTypes types) {
    return cell.data == null ? types.codecs.has(cell.type) : cell.data.saved();
  }

  private Copy copy(ResourceCell cell, Object value) {
    FieldCodec codec = types.codecs.find(cell);
    if (codec == null) {
      return new Copy(
          ObjectCopies.ofValue(types, Objects.requireNonNull(cell.data), value, true), null);
    }
    byte[] bytes = codec.encode(value);
    return new Copy(() -> codec.decode(bytes), bytes);
  }
}
