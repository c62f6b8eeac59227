package dev.colonnade.internal.inspect;

import dev.colonnade.internal.data.DataCopier;
import dev.colonnade.internal.data.FieldSchema;
import dev.colonnade.internal.data.Trail;
import dev.colonnade.internal.data.TypeSchema;
import dev.colonnade.internal.data.TypeSchema.Kind;
import dev.colonnade.internal.util.TypedArrays;
import java.lang.reflect.Array;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The writes of one edit to objects of plain classes. They are taken back if a setter, a container
 * or the constructor of a record around them then refuses the edit.
 */
final class InPlaceWrites {
  // Inner objects come first, so that a set is filled again only once its items are as they were.
  private final List<Runnable> undoings = new ArrayList<>();

  /** Writes the field at a place in an object. The subject names that field in errors. */
  void write(DataPart owner, int place, @Nullable Object value, String subject) {
    // A setter that refills its own list would lose the items if it were handed that list.
    if (owner.partAt(place).value() == value) {
      return;
    }
    TypeSchema schema = owner.actual();
    for (int each = 0; each < owner.size(); each++) {
      // A setter may also change other fields, as when it clamps them.
      if (each == place || !schema.isFilledInPlace(schema.fields.get(each))) {
        remember(owner, each, subject);
      }
    }
    put(owner, place, value, subject);
  }

  /** What fails meanwhile is added to the refusal. */
  void undo(Throwable refusal) {
    for (Runnable undoing : undoings) {
      try {
        undoing.run();
      } catch (RuntimeException e) {
        refusal.addSuppressed(new IllegalStateException("A field could not be put back.", e));
      }
    }
  }

  private void remember(DataPart owner, int place, String subject) {
    DataPart old = owner.partAt(place);
    if (!owner.actual().isFilledInPlace(owner.actual().fields.get(place))) {
      undoings.add(
          () -> {
            if (old.isReadable() && !isSame(old, owner.partAt(place))) {
              put(owner, place, old.value(), subject);
            }
          });
    } else if (old.actual().kind == Kind.CLASS) {
      for (int inner = 0; inner < old.size(); inner++) {
        remember(old, inner, subject);
      }
    } else if (old.hasParts()) {
      Object contents = contentsOf(Objects.requireNonNull(old.value()));
      undoings.add(() -> put(owner, place, contents, subject));
    }
  }

  private static boolean isSame(DataPart old, DataPart now) {
    return old.schema().kind == Kind.PRIMITIVE
        ? Objects.equals(old.value(), now.value())
        : old.value() == now.value();
  }

  private static Object contentsOf(Object container) {
    if (container instanceof Map<?, ?> map) {
      return new LinkedHashMap<>(map);
    } else if (container instanceof Collection<?> items) {
      return new ArrayList<>(items);
    }
    int length = Array.getLength(container);
    Object copy = TypedArrays.allocateLike(container, length);
    System.arraycopy(container, 0, copy, 0, length);
    return copy;
  }

  private static void put(DataPart owner, int place, @Nullable Object value, String subject) {
    FieldSchema field = owner.actual().fields.get(place);
    Trail trail = new Trail();
    trail.start(DataPart.place(subject, field.schema));
    DataCopier.put(trail, field, Objects.requireNonNull(owner.value()), value);
  }
}
