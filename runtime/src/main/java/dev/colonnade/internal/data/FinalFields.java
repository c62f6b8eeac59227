package dev.colonnade.internal.data;

import java.lang.reflect.Array;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Decides whether the object in a final field can take another's contents. Saving asks too, so that
 * it writes no file that loading would refuse.
 */
@SuppressWarnings("unchecked") // Both containers are of one field.
public final class FinalFields {
  private FinalFields() {}

  /**
   * False if the owner's field has the value already. A container in it may be left empty.
   *
   * @throws DataFault if it cannot be given the value
   */
  public static boolean needsFilling(
      Trail trail, FieldSchema field, Object owner, @Nullable Object value) {
    Object target = field.get(owner);
    if (target == value) {
      return false;
    } else if (value == null || target == null) {
      throw cannotFill(trail, "it is null in one object and not in another");
    } else if (target != field.get(owner)) {
      throw cannotFill(trail, "its getter makes a copy or a view");
    }
    TypeSchema.Kind kind = field.schema.kind;
    if (kind == TypeSchema.Kind.ARRAY && Array.getLength(value) != Array.getLength(target)) {
      throw cannotFill(
          trail,
          String.format(
              "it has %s items where a new object has %s",
              Array.getLength(value), Array.getLength(target)));
    } else if (kind == TypeSchema.Kind.ARRAY
        || kind == TypeSchema.Kind.CLASS
        || Container.isUsual(target)
        || accepts(target, value)) {
      return true;
    } else if (contentsOf(target, target).equals(contentsOf(value, target))) {
      return false;
    }
    throw cannotFill(trail, "it holds an unmodifiable collection");
  }

  /** Only trying tells whether a container can be modified. */
  private static boolean accepts(Object target, Object value) {
    try {
      Container.clear(target);
      if (target instanceof Map) {
        ((Map<Object, Object>) target).putAll((Map<Object, Object>) value);
      } else {
        ((Collection<Object>) target).addAll((Collection<Object>) value);
      }
      Container.clear(target);
      return true;
    } catch (UnsupportedOperationException unmodifiable) {
      return false;
    }
  }

  private static Object contentsOf(Object container, Object comparedAs) {
    return container instanceof Collection<?> items
        ? comparedAs instanceof Set ? new HashSet<>(items) : new ArrayList<>(items)
        : container;
  }

  private static DataFault cannotFill(Trail trail, String why) {
    return trail.fault(
        "is final, so it is filled in place, but "
            + why
            + ". Remove final, and give it a setter if it is private.");
  }
}
