package dev.colonnade.internal.difference;

import dev.colonnade.Difference;
import dev.colonnade.Difference.Kind;
import dev.colonnade.Entity;
import java.util.List;

/** Finds the innermost places where two {@link Frozen} values differ. */
final class ValueComparer {
  private final FrozenIds firstIds;
  private final FrozenIds secondIds;
  private final List<Difference> found;

  // What the values that are being compared belong to.
  private Kind kind = Kind.ENTITY;
  private Entity entity = Entity.NONE;
  private String name = "";

  ValueComparer(FrozenIds firstIds, FrozenIds secondIds, List<Difference> found) {
    this.firstIds = firstIds;
    this.secondIds = secondIds;
    this.found = found;
  }

  void compare(Kind kind, Entity entity, String name, String path, Object first, Object second) {
    this.kind = kind;
    this.entity = entity;
    this.name = name;
    compare(path, first, second);
  }

  private void compare(String path, Object first, Object second) {
    if (first.equals(second)) {
      return;
    }
    if (first instanceof Frozen.Fields a && second instanceof Frozen.Fields b && areAlike(a, b)) {
      for (int i = 0; i < a.names().size(); i++) {
        String field = a.names().get(i);
        compare(
            DifferenceText.join(path, field),
            a.values().get(i),
            b.values().get(b.names().indexOf(field)));
      }
    } else if (first instanceof Frozen.Items a && second instanceof Frozen.Items b) {
      compareItems(path, a.items(), b.items());
    } else if (first instanceof Frozen.Primitives a && second instanceof Frozen.Primitives b) {
      compare(path, a.boxed(), b.boxed());
    } else if (first instanceof Frozen.Entries a && second instanceof Frozen.Entries b) {
      compareEntries(path, a.entries(), b.entries());
    } else if (first instanceof Frozen.Encoded a && second instanceof Frozen.Encoded b) {
      compareEncoded(path, a, b);
    } else if (!(first instanceof Entity a && second instanceof Entity b && countAsDead(a, b))) {
      add(path, first, second);
    }
  }

  /** Two worlds may define the fields of a run-time component in different orders. */
  private static boolean areAlike(Frozen.Fields first, Frozen.Fields second) {
    return first.type().equals(second.type())
        && first.names().size() == second.names().size()
        && first.names().containsAll(second.names());
  }

  /** A reference to an unsaved entity equals any other such reference, and any to the dead. */
  private boolean countAsDead(Entity first, Entity second) {
    return (firstIds.isUnsaved(first) && !secondIds.isSaved(second))
        || (secondIds.isUnsaved(second) && !firstIds.isSaved(first));
  }

  private void compareItems(String path, List<Object> first, List<Object> second) {
    for (int i = 0; i < Math.max(first.size(), second.size()); i++) {
      Object a = i < first.size() ? first.get(i) : Frozen.ABSENT;
      Object b = i < second.size() ? second.get(i) : Frozen.ABSENT;
      if (!a.equals(b)) {
        compare(path + "[" + i + "]", a, b);
      }
    }
  }

  private void compareEntries(String path, List<Frozen.Entry> first, List<Frozen.Entry> second) {
    for (int i = 0, j = 0; i < first.size() || j < second.size(); ) {
      int order =
          i == first.size()
              ? 1
              : j == second.size() ? -1 : first.get(i).key().compareTo(second.get(j).key());
      String key = (order <= 0 ? first.get(i) : second.get(j)).key();
      Object a = order <= 0 ? first.get(i++).value() : Frozen.ABSENT;
      Object b = order >= 0 ? second.get(j++).value() : Frozen.ABSENT;
      if (!a.equals(b)) {
        compare(path + "[" + key + "]", a, b);
      }
    }
  }

  private void compareEncoded(String path, Frozen.Encoded first, Frozen.Encoded second) {
    int before = found.size();
    if (!first.structure().equals(Frozen.UNREADABLE)
        && !second.structure().equals(Frozen.UNREADABLE)) {
      compare(path, first.structure(), second.structure());
    }
    if (found.size() == before) {
      add(path, first, second);
    }
  }

  private void add(String path, Object first, Object second) {
    found.add(new Difference(kind, entity, name, path, Frozen.text(first), Frozen.text(second)));
  }
}
