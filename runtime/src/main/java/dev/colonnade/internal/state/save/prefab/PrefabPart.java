package dev.colonnade.internal.state.save.prefab;

import dev.colonnade.ComponentKey;
import dev.colonnade.Entity;
import dev.colonnade.LoadException;
import dev.colonnade.World;
import dev.colonnade.internal.component.Columns;
import dev.colonnade.internal.data.Boxes;
import dev.colonnade.internal.state.save.SavedNames;
import dev.colonnade.internal.state.save.SavedNames.Destination;
import dev.colonnade.internal.state.save.json.JsonNode;
import dev.colonnade.internal.state.save.json.JsonScalars;
import dev.colonnade.internal.state.save.model.Refusal;
import dev.colonnade.internal.util.Names;
import dev.colonnade.spi.Column;
import dev.colonnade.spi.ColumnKind;
import dev.colonnade.spi.DataType;
import java.util.BitSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One component of a template, as a single row of its columns. */
final class PrefabPart {
  final Destination destination;

  private final DataType<?> type;
  private final Object[] row;

  /** Reads the fields that {@code node} gives, over those of {@code inherited}. */
  PrefabPart(Destination destination, JsonNode node, @Nullable PrefabPart inherited) {
    this.destination = destination;
    type = destination.base().type();
    row = Columns.allocate(type.columns(), 1);
    if (inherited != null && inherited.destination.equals(destination)) {
      for (int i = 0; i < row.length; i++) {
        Columns.copy(inherited.row[i], 0, row[i], 0);
      }
    }
    if (type.columns().stream().noneMatch(column -> column.path().isEmpty())) {
      readFields(node, "", new BitSet());
    } else if (type.type().isEnum()) {
      set(0, node, destination.name());
    } else {
      throw node.refuse(
          destination.name()
              + " is stored by reference, so a file cannot make one. Pass it to spawn as an"
              + " override.");
    }
    try {
      type.read(row, 0, 0);
    } catch (RuntimeException e) {
      throw new Refusal(
          LoadException.Reason.INVALID,
          node.line(),
          "The constructor of " + type.name() + " refuses these values: " + e,
          e);
    }
  }

  /** A new value for each entity, since a constructor may make objects that must not be shared. */
  Object newValue(World world) {
    Object value = type.read(row, 0, 0);
    return destination.variant().isEmpty() ? value : bind(destination.key(world), value);
  }

  private static <T> Object bind(ComponentKey<T> key, Object value) {
    return key.of(key.type().cast(value));
  }

  private void readFields(JsonNode node, String prefix, BitSet given) {
    node.object(destination.name())
        .forEach(
            (key, member) -> {
              String path = prefix + key;
              int column = SavedNames.column(type, path);
              if (column >= 0) {
                if (given.get(column)) {
                  throw member.refuse(
                      String.format(
                          "The field '%s' of %s is repeated. Keep one of them.",
                          path, destination.name()));
                }
                given.set(column);
                set(column, member, destination.name() + "." + path);
              } else if (isFlattenedRecord(path)) {
                readFields(
                    member.expect(JsonNode.Type.OBJECT, destination.name() + "." + path),
                    path + ".",
                    given);
              } else {
                throw member.unknown(
                    destination.name() + " has no field",
                    path,
                    type.columns().stream().map(Column::path).toList());
              }
            });
  }

  private boolean isFlattenedRecord(String path) {
    return type.columns().stream()
        .flatMap(column -> Stream.concat(Stream.of(column.path()), column.formerPaths().stream()))
        .anyMatch(known -> known.startsWith(path + "."));
  }

  private void set(int index, JsonNode node, String subject) {
    Column column = type.columns().get(index);
    Columns.set(column, row[index], 0, read(column, node, subject));
  }

  private @Nullable Object read(Column column, JsonNode node, String subject) {
    ColumnKind kind = Boxes.kindOf(column);
    if (node.is(JsonNode.Type.NULL) && column.kind() == ColumnKind.REFERENCE) {
      return null;
    }
    if (column.type() == Entity.class && !node.is(JsonNode.Type.NULL)) {
      throw node.refuse(
          subject
              + " is an Entity, which a file cannot name. Leave it out, and set it after"
              + " spawning.");
    }
    if (kind != ColumnKind.REFERENCE) {
      return JsonScalars.read(node, kind, subject);
    }
    if (column.type().isEnum()) {
      return constant(column.type(), node, subject);
    }
    if (column.type().isAssignableFrom(String.class)) {
      return node.string(subject);
    }
    throw node.refuse(
        String.format(
            "%s is a %s, which a file cannot make. Leave it out, or pass the component to "
                + "spawn as an override.",
            subject, Names.of(column.type())));
  }

  private Object constant(Class<?> enumType, JsonNode node, String subject) {
    Map<String, Object> constants = SavedNames.constants(type, enumType);
    String typed = node.string(subject);
    Object exact =
        constants.getOrDefault(typed, constants.get(type.formerConstants(enumType).get(typed)));
    if (exact != null) {
      return exact;
    }
    String renamed = type.formerConstants(enumType).get(typed.toUpperCase(Locale.ROOT));
    List<String> alike =
        constants.keySet().stream()
            .filter(name -> name.equalsIgnoreCase(typed) || name.equals(renamed))
            .toList();
    if (alike.isEmpty()) {
      throw node.unknown(Names.of(enumType) + " has no constant", typed, constants.keySet());
    }
    if (alike.size() > 1) {
      throw node.refuse(
          Refusal.quote(typed)
              + " could be any of "
              + alike
              + ". Write it in the exact letter case.");
    }
    return Objects.requireNonNull(constants.get(alike.get(0)));
  }
}
