package dev.colonnade.internal.replication;

import dev.colonnade.Entity;
import dev.colonnade.internal.state.save.binary.DataBytes;
import dev.colonnade.internal.state.save.model.Refusal;
import dev.colonnade.internal.state.save.model.SavedData.Entries;
import dev.colonnade.internal.state.save.model.SavedData.Fields;
import dev.colonnade.internal.state.save.model.SavedData.Items;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.LongUnaryOperator;
import org.jspecify.annotations.Nullable;

/** Works on the trees of {@link ReplicatedField}s, whatever their types. */
public final class DataTrees {
  private DataTrees() {}

  /** Spells trees, with the names of each type's fields only once. */
  public static ByteBuffer write(List<@Nullable Object> trees) {
    return DataBytes.write(trees);
  }

  /** Throws {@code IllegalArgumentException} if the bytes are malformed or hold too many values. */
  public static @Nullable Object[] read(byte[] bytes, int from, int length, int maxValues) {
    try {
      return DataBytes.read(bytes, from, length, maxValues);
    } catch (Refusal refusal) {
      // What follows the first sentence is advice about files.
      throw new IllegalArgumentException(
          String.valueOf(refusal.getMessage()).split("(?<=\\.) ", 2)[0], refusal);
    }
  }

  /** The values in some trees, at any depth. An array of primitives counts as one. */
  public static long countValues(List<@Nullable Object> trees) {
    long count = trees.size();
    for (Object tree : trees) {
      if (tree instanceof Items items) {
        count += countValues(items.items());
      } else if (tree instanceof Entries entries) {
        count += countValues(entries.keys()) + countValues(entries.values());
      } else if (tree instanceof Fields fields) {
        count += countValues(fields.values());
      }
    }
    return count;
  }

  /**
   * Refuses an object whose names are not among the {@code fieldLists}. The unpacker would fill in
   * missing fields, and go through unknown names again for each object that has them.
   */
  static @Nullable Object mapEntities(
      @Nullable Object tree, LongUnaryOperator newIds, Set<List<String>> fieldLists) {
    if (tree instanceof Entity entity) {
      return new Entity(newIds.applyAsLong(entity.id()));
    } else if (tree instanceof Items items) {
      return new Items(items.container(), mapAll(items.items(), newIds, fieldLists));
    } else if (tree instanceof Entries entries) {
      return new Entries(
          entries.container(),
          mapAll(entries.keys(), newIds, fieldLists),
          mapAll(entries.values(), newIds, fieldLists));
    } else if (tree instanceof Fields fields) {
      if (!fieldLists.contains(fields.names())) {
        throw new IllegalArgumentException("An object has other fields than its type.");
      }
      return new Fields(fields.type(), fields.names(), mapAll(fields.values(), newIds, fieldLists));
    }
    return tree;
  }

  private static List<@Nullable Object> mapAll(
      List<@Nullable Object> trees, LongUnaryOperator newIds, Set<List<String>> fieldLists) {
    List<@Nullable Object> mapped = new ArrayList<>(trees.size());
    for (Object tree : trees) {
      mapped.add(mapEntities(tree, newIds, fieldLists));
    }
    return mapped;
  }
}
