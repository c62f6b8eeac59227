package dev.colonnade.internal.world;

import dev.colonnade.Codec;
import dev.colonnade.internal.component.Columns;
import dev.colonnade.internal.component.ComponentInfo;
import dev.colonnade.internal.component.Filter;
import dev.colonnade.internal.hierarchy.Hierarchy;
import dev.colonnade.internal.resource.Codecs;
import dev.colonnade.internal.resource.ResourceCell;
import dev.colonnade.internal.storage.Storage;
import dev.colonnade.internal.util.IntList;
import dev.colonnade.spi.Column;
import dev.colonnade.spi.ColumnKind;
import dev.colonnade.spi.DataType;
import java.util.BitSet;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Hashes a world's state without its ids or its order: a sum of one hash per entity and per record
 * resource. A reference to an entity stands for that entity's fields other than references, so
 * there are two passes.
 */
final class Checksum {
  private static final long NULL_HASH = 0x6E75_6C6CL;

  private final Engine engine;
  private final Storage storage;
  private final Map<ComponentInfo, Object[]> scratch = new HashMap<>();

  // By entity index: the hash of all but its references to entities.
  private final long[] plainHashes;

  private Checksum(Engine engine) {
    this.engine = engine;
    this.storage = engine.storage();
    this.plainHashes = new long[engine.entities().slotCount()];
  }

  static long of(Engine engine) {
    Checksum checksum = new Checksum(engine);
    return checksum.sumOfEntities() + checksum.sumOfResources();
  }

  private long sumOfEntities() {
    IntList locations = new IntList();
    storage.matcher(Filter.EVERYTHING).collect(locations);
    BitSet linking = new BitSet();
    for (int i = 0; i < locations.size(); i++) {
      int location = locations.get(i);
      long hash = 1;
      for (ComponentInfo component : storage.componentsAt(location)) {
        if (component.type().saved()) {
          hash =
              mixPlain(
                  mix(hash, component.name().hashCode()),
                  component.type(),
                  fieldsAt(location, component));
          if (hasEntityFields(component.type())) {
            linking.set(i);
          }
        }
      }
      plainHashes[storage.indexAt(location)] = hash;
    }
    long sum = 0;
    for (int i = 0; i < locations.size(); i++) {
      int location = locations.get(i);
      int index = storage.indexAt(location);
      int parent = engine.hierarchy().parentOf(index);
      long hash = mix(plainHashes[index], parent == Hierarchy.NONE ? 0 : plainHashes[parent]);
      if (linking.get(i)) {
        for (ComponentInfo component : storage.componentsAt(location)) {
          if (component.type().saved() && hasEntityFields(component.type())) {
            hash = mixTargets(hash, component.type(), fieldsAt(location, component));
          }
        }
      }
      sum += hash;
    }
    return sum;
  }

  private long sumOfResources() {
    long sum = 0;
    for (ResourceCell cell : engine.resources().all()) {
      Object value = cell.value;
      DataType<?> data = cell.data;
      if (!(value instanceof Record) || (data != null && !data.saved())) {
        continue;
      }
      long hash = hashOf(cell.name);
      if (data != null && engine.codecs().find(cell.type) == null) {
        data.check(value);
        Object[] arrays = Columns.allocate(data.columns(), 1);
        data.write(value, arrays, 0, 0);
        sum += mixTargets(mixPlain(mix(hash, data.name().hashCode()), data, arrays), data, arrays);
      } else if (engine.codecs().find(cell.type) != null) {
        sum += mix(hash, hashOf(cell.type, value));
      }
    }
    return sum;
  }

  private Object[] fieldsAt(int location, ComponentInfo component) {
    Object[] arrays =
        scratch.computeIfAbsent(component, unseen -> Columns.allocate(unseen.type().columns(), 1));
    storage.readFields(location, component, arrays, 0);
    return arrays;
  }

  private long mixPlain(long start, DataType<?> type, Object[] arrays) {
    long hash = start;
    for (int i = 0; i < arrays.length; i++) {
      Column column = type.columns().get(i);
      if (column.kind() == ColumnKind.REFERENCE) {
        hash = mix(hash, hashOf(column.type(), ((Object[]) arrays[i])[0]));
      } else if (column.kind() != ColumnKind.ENTITY) {
        hash = mix(hash, Columns.orderedBits(arrays[i], 0));
      }
    }
    return hash;
  }

  private long mixTargets(long start, DataType<?> type, Object[] arrays) {
    long hash = start;
    for (int i = 0; i < arrays.length; i++) {
      if (type.columns().get(i).kind() == ColumnKind.ENTITY) {
        long id = ((long[]) arrays[i])[0];
        hash = mix(hash, engine.entities().locate(id) < 0 ? 0 : plainHashes[(int) id]);
      }
    }
    return hash;
  }

  /** A reference that is not plain and has no codec hashes as 0, whatever it is. */
  private long hashOf(Class<?> declared, @Nullable Object value) {
    Codec<Object> codec = Codecs.isPlain(declared) ? null : engine.codecs().find(declared);
    if (value == null) {
      return codec != null || Codecs.isPlain(declared) ? NULL_HASH : 0;
    } else if (codec != null) {
      long hash = 1;
      for (byte next : Codecs.encode(codec, value)) {
        hash = mix(hash, next);
      }
      return hash;
    } else if (value instanceof Enum<?> constant) {
      return hashOf(constant.name());
    } else if (value instanceof Float || value instanceof Double) {
      return Columns.orderedBits(((Number) value).doubleValue());
    }
    return Codecs.isPlain(value.getClass()) ? hashOf(value.toString()) : 0;
  }

  private static long hashOf(String text) {
    long hash = text.length();
    for (int i = 0; i < text.length(); i++) {
      hash = mix(hash, text.charAt(i));
    }
    return hash;
  }

  private static boolean hasEntityFields(DataType<?> type) {
    for (int i = 0; i < type.columns().size(); i++) {
      if (type.columns().get(i).kind() == ColumnKind.ENTITY) {
        return true;
      }
    }
    return false;
  }

  // Recordings store checksums, so this function is part of their format. The finishing steps are
  // SplitMix64's.
  private static long mix(long hash, long value) {
    long mixed = (hash + 1) * 0x9E37_79B9_7F4A_7C15L + value;
    mixed = (mixed ^ (mixed >>> 30)) * 0xBF58_476D_1CE4_E5B9L;
    mixed = (mixed ^ (mixed >>> 27)) * 0x94D0_49BB_1331_11EBL;
    return mixed ^ (mixed >>> 31);
  }
}
