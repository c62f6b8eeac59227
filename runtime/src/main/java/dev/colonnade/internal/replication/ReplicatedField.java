package dev.colonnade.internal.replication;

import dev.colonnade.internal.data.ColumnSchema;
import dev.colonnade.internal.data.DataFault;
import dev.colonnade.internal.data.TypeSchema;
import dev.colonnade.internal.state.save.CellConverter;
import dev.colonnade.internal.state.save.model.SavedData;
import dev.colonnade.spi.ColumnKind;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.LongUnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * One column of a replicated component. The objects of a column of references are compared and sent
 * as <i>trees</i>: their saved form, which shares nothing mutable with them.
 */
public final class ReplicatedField {
  public final ColumnKind kind;

  private final ColumnSchema column;
  private final CellConverter converter;
  private final Set<List<String>> fieldLists = new HashSet<>();

  ReplicatedField(ColumnSchema column) {
    this.column = column;
    kind = column.column().kind();
    converter = new CellConverter(column);
    fieldLists.add(List.of(SavedData.Fields.WHOLE));
    typesIn(column).stream()
        .filter(TypeSchema::hasFields)
        .forEach(type -> fieldLists.add(type.fieldNames));
  }

  static Set<Class<?>> codecsOverEntities(ColumnSchema column) {
    Set<Class<?>> found = new HashSet<>();
    for (TypeSchema type : typesIn(column)) {
      if (type.codec != null && type.holdsEntities()) {
        found.add(type.type);
      }
    }
    return found;
  }

  public boolean holdsEntities() {
    return column.schema().holdsEntities();
  }

  /** Whether the same object can give another tree later. */
  public boolean isMutable() {
    return column.schema().isMutable();
  }

  /** Throws {@code IllegalStateException} for a cycle, too much depth or an unknown subclass. */
  public @Nullable Object pack(@Nullable Object value) {
    try {
      return converter.pack(value);
    } catch (DataFault fault) {
      // The fault offers saved = false, which would not help here.
      throw new IllegalStateException("Cannot replicate the world: " + fault.problem, fault);
    }
  }

  /** Makes the object of a tree that may be malformed, and throws if the column cannot hold it. */
  public @Nullable Object unpack(@Nullable Object tree, LongUnaryOperator newIds) {
    return converter.unpack(mapEntities(tree, newIds));
  }

  /** A copy of a tree with other ids. */
  public @Nullable Object mapEntities(@Nullable Object tree, LongUnaryOperator newIds) {
    return DataTrees.mapEntities(tree, newIds, fieldLists);
  }

  /** Whether two well-formed trees stand for the same state. */
  public boolean same(@Nullable Object tree, @Nullable Object other) {
    return TreeEquality.same(column.schema(), tree, other);
  }

  /**
   * A text that two programs agree on if they can exchange this column. It has no name of a user's
   * class, since those may be moved or obfuscated.
   */
  public String definition() {
    List<TypeSchema> types = typesIn(column);
    StringBuilder text = new StringBuilder(column.column().path());
    for (TypeSchema type : types) {
      text.append('(').append(type.codec != null ? "CODEC" : type.kind.name());
      if (type.codec == null) {
        switch (type.kind) {
          case PRIMITIVE, COLLECTION, MAP -> text.append(' ').append(type.type.getName());
          default -> {}
        }
        type.constants.keySet().forEach(name -> text.append(' ').append(name));
        type.fieldNames.forEach(name -> text.append(' ').append(name));
        type.members.forEach(member -> text.append(' ').append(member.name()));
        type.parts().forEach(part -> text.append(' ').append(types.indexOf(part)));
      }
      text.append(')');
    }
    return text.toString();
  }

  /** The column's type and those inside it, breadth first, but for what only a codec sees. */
  private static List<TypeSchema> typesIn(ColumnSchema column) {
    List<TypeSchema> types = new ArrayList<>(List.of(column.schema()));
    for (int i = 0; i < types.size(); i++) {
      TypeSchema type = types.get(i);
      if (type.codec == null || type.holdsEntities()) {
        type.parts().stream().filter(part -> !types.contains(part)).forEachOrdered(types::add);
      }
    }
    return types;
  }
}
