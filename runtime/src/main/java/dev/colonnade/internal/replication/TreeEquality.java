package dev.colonnade.internal.replication;

import dev.colonnade.Entity;
import dev.colonnade.internal.data.Container;
import dev.colonnade.internal.data.TypeSchema;
import dev.colonnade.internal.state.save.model.Encoded;
import dev.colonnade.internal.state.save.model.SavedColumn;
import dev.colonnade.internal.state.save.model.SavedData.Entries;
import dev.colonnade.internal.state.save.model.SavedData.Fields;
import dev.colonnade.internal.state.save.model.SavedData.Items;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Compares the saved forms of two values. The order of a {@code HashSet} or {@code HashMap} is not
 * state, so it does not count. In doubt, two trees differ, which only costs sending one again.
 */
final class TreeEquality {
  private TreeEquality() {}

  static boolean same(TypeSchema type, @Nullable Object a, @Nullable Object b) {
    if (a instanceof Items x && b instanceof Items y) {
      return x.container().equals(y.container()) && sameItems(type, x, y);
    } else if (a instanceof Entries x && b instanceof Entries y) {
      return x.container().equals(y.container()) && sameEntries(type, x, y);
    } else if (a instanceof Fields x && b instanceof Fields y) {
      return x.type().equals(y.type()) && sameFields(type, x, y);
    } else if (a instanceof Encoded x && b instanceof Encoded y) {
      return Arrays.equals(x.bytes(), y.bytes());
    } else if (a instanceof SavedColumn x && b instanceof SavedColumn y) {
      return Objects.deepEquals(x.cells(), y.cells());
    }
    return Objects.equals(a, b);
  }

  private static boolean sameItems(TypeSchema type, Items a, Items b) {
    boolean unordered =
        type.kind == TypeSchema.Kind.COLLECTION
            && Container.named(type, a.container()) == Container.HASH_SET;
    return unordered
        ? sameLists(type.element(), sortedBy(a.items(), a.items()), sortedBy(b.items(), b.items()))
        : sameLists(type.element(), a.items(), b.items());
  }

  private static boolean sameEntries(TypeSchema type, Entries a, Entries b) {
    return Container.named(type, a.container()) == Container.HASH_MAP
        ? sameInOrder(type, sorted(a), sorted(b))
        : sameInOrder(type, a, b);
  }

  private static boolean sameInOrder(TypeSchema map, Entries a, Entries b) {
    return sameLists(map.key(), a.keys(), b.keys())
        && sameLists(map.element(), a.values(), b.values());
  }

  private static boolean sameFields(TypeSchema declared, Fields a, Fields b) {
    TypeSchema.Member member = declared.memberNamed(a.type());
    TypeSchema type = member != null ? member.schema() : declared;
    for (int i = 0; i < a.values().size(); i++) {
      TypeSchema inner = a.names().get(i).isEmpty() ? type : type.fields.get(i).schema;
      if (!same(inner, a.values().get(i), b.values().get(i))) {
        return false;
      }
    }
    return true;
  }

  private static boolean sameLists(
      TypeSchema element, List<@Nullable Object> a, List<@Nullable Object> b) {
    if (a.size() != b.size()) {
      return false;
    }
    for (int i = 0; i < a.size(); i++) {
      if (!same(element, a.get(i), b.get(i))) {
        return false;
      }
    }
    return true;
  }

  private static Entries sorted(Entries map) {
    return new Entries(
        map.container(), sortedBy(map.keys(), map.keys()), sortedBy(map.keys(), map.values()));
  }

  /** The items in order of the hashes of their keys. */
  private static List<@Nullable Object> sortedBy(
      List<@Nullable Object> keys, List<@Nullable Object> items) {
    long[] hashAndPlace = new long[keys.size()];
    Arrays.setAll(hashAndPlace, place -> (long) hash(keys.get(place)) << Integer.SIZE | place);
    Arrays.sort(hashAndPlace);
    List<@Nullable Object> sorted = new ArrayList<>(items.size());
    for (long entry : hashAndPlace) {
      sorted.add(items.get((int) entry));
    }
    return sorted;
  }

  /** Equal for trees that are the same. What is seldom in a key is not looked into. */
  private static int hash(@Nullable Object tree) {
    if (tree instanceof Fields fields) {
      int hash = fields.type().hashCode();
      for (Object value : fields.values()) {
        hash = hash * 0x9E3779B1 + hash(value);
      }
      return hash;
    } else if (tree instanceof Encoded encoded) {
      return Arrays.hashCode(encoded.bytes());
    } else if (tree instanceof Entity entity) {
      return entity.index();
    }
    boolean isContainer =
        tree instanceof Items || tree instanceof Entries || tree instanceof SavedColumn;
    return isContainer ? 0 : Objects.hashCode(tree);
  }
}
