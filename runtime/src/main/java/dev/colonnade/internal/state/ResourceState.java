package dev.colonnade.internal.state;

import static dev.colonnade.internal.state.Checksum.mix;

import dev.colonnade.internal.component.Columns;
import dev.colonnade.internal.resource.Codecs;
import dev.colonnade.internal.resource.FieldCodec;
import dev.colonnade.internal.resource.ResourceCell;
import dev.colonnade.internal.resource.Resources;
import dev.colonnade.spi.ColumnKind;
import dev.colonnade.spi.DataType;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Resources and the instances of system classes. A type that is annotated {@code @Resource} is
 * state unless it opts out, and any other type is state if it has a codec.
 *
 * <p>An image gives, for each cell, what makes its value again.
 */
public record ResourceState(Resources resources, Collection<ResourceCell> instances, Codecs codecs)
    implements State<Map<ResourceCell, Supplier<@Nullable Object>>> {
  @Override
  public Supplier<Map<ResourceCell, Supplier<@Nullable Object>>> prepareCapture(
      @Nullable Map<ResourceCell, Supplier<@Nullable Object>> reuse) {
    Map<ResourceCell, Supplier<@Nullable Object>> image = new LinkedHashMap<>();
    cells().forEach(cell -> image.put(cell, copy(cell)));
    return () -> image;
  }

  @Override
  public Runnable prepareRestore(Map<ResourceCell, Supplier<@Nullable Object>> image) {
    Map<ResourceCell, @Nullable Object> values = new HashMap<>();
    image.forEach((cell, copy) -> values.put(cell, copy.get()));
    // A resource that was first set after the snapshot is not in the image, and so is emptied.
    return () -> cells().forEach(cell -> cell.value = values.get(cell));
  }

  /** Only records count. */
  @Override
  public void hash(Checksum checksum) {
    for (ResourceCell cell : resources.all()) {
      if (cell.value instanceof Record value && isState(cell)) {
        long name = ValueHashes.ofText(cell.name);
        checksum.addOther(
            cell.data != null && !codecs.has(cell.type)
                ? hashFields(name, cell.data, value, checksum)
                : mix(name, ValueHashes.ofObject(cell.type, value, codecs.find(cell))));
      }
    }
  }

  private long hashFields(long start, DataType<?> data, Object value, Checksum checksum) {
    Object[] arrays = Columns.rowOf(data, value);
    long hash = mix(start, data.name().hashCode());
    for (int i = 0; i < arrays.length; i++) {
      if (data.columns().get(i).kind() != ColumnKind.ENTITY) {
        hash = mix(hash, ValueHashes.ofCell(data, data.columns().get(i), arrays[i], 0, codecs));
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
    return cell.data == null ? codecs.has(cell.type) : cell.data.saved();
  }

  private Supplier<@Nullable Object> copy(ResourceCell cell) {
    Object value = cell.value;
    DataType<?> data = cell.data;
    FieldCodec codec = codecs.find(cell);
    if (value != null && codec != null) {
      byte[] bytes = codec.encode(value);
      return () -> codec.decode(bytes);
    }
    if (value == null || data == null || !EncodedRows.isNeededFor(data)) {
      return () -> value;
    }
    return EncodedRows.copy(data, value, codecs);
  }
}
